import Testing
import Widgets

@MainActor struct RepeatedTests {
    let tags = Repeated("Tags", minimum: 1, maximum: 3) { TextField("Tag") }
    let replay: Replay

    init() {
        replay = Replay(Form("Rows", [tags]), size: Size(rows: 40, columns: 80))
    }

    @Test func enterAddsRowsUpToTheLimitAndNeverRemovesOne() {
        #expect(!replay.screen.contains("Remove"))
        replay.play("a\r\rb\r\rc\r\r")
        #expect(replay.form.values.json == #"{"Tags":["a","b","c"]}"#)
        #expect(replay.screen.contains("at most 3 rows"))
    }

    @Test func aRemovalCanBeUndone() throws {
        replay.play("a\r\rb")
        replay.play(.click(try #require(replay.screen.position(of: "Remove"))))
        #expect(replay.form.values.json == #"{"Tags":["b"]}"#)
        #expect(!replay.screen.contains("[ Remove ]"))
        replay.play("\r!\t\t\t\r")
        #expect(replay.form.values.json == #"{"Tags":["a!"]}"#)
    }

    @Test func aFieldThatIsAnsweredAheadIsPassedOverUnlessAtFault() {
        let (given, wrong) = (TextField("Given", text: "x"), TextField("Wrong", rules: [.required]))
        for field in [given, wrong] { field.isAnsweredAhead = true }
        _ = Replay(Form("Ahead", [given, wrong]))
        #expect(wrong.isFocused)
    }
}
