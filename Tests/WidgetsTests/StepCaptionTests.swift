import Testing
import Widgets

@testable import Tapes

/// What `--watch` says of the step that is being played.
@MainActor struct StepCaptionTests {
    /// Every caption that is shown for a form with a password between two other fields.
    private func captions(_ tape: String) throws -> [String] {
        let form = Form(
            "Login", [TextField("Name"), TextField("Password", isSecure: true), TextField("Note")])
        let clock = FormClock()
        let player = TapePlayer(try Tape(tape) { _ in "ZZZ" }, on: Replay(form), clock: clock)
        var captions: [String] = []
        let watching = player.$frame.sink { captions.append($0.step) }
        clock.time.advance(by: 3)
        watching.cancel()
        return captions
    }

    @Test(arguments: [
        "Tab Type ZZZ", "Tab Type 'ZZZ'", "Tab Paste 'ZZZ'", "Tab Shift+Z", "Tab TypeSecret PASSWORD",
        "Type 'ada\tZZZ'", "Tab Type 'ZZZ\tnote'", "Type 'ada\tZZZ\tnote'",
    ])
    func aPasswordIsNeverSpeltOut(tape: String) throws {
        let captions = try captions(tape)
        #expect(!captions.contains { $0.contains("Z") })
        #expect(captions.last?.hasSuffix("•••") == true)
    }

    @Test(arguments: [
        ("Type ada", #"Type "ada""#), ("Space 2", "Space 2"), ("Tab Backspace", "Backspace"),
        ("Tab Space", "•••"),
        ("Type 'ada\tZZZ'", #"Type "ada" •••"#), ("Tab Type ZZZ Tab Type note", #"Type "note""#),
    ])
    func allElseIs(tape: String, words: String) throws {
        #expect(try captions(tape).last == "line 1: \(words)")
    }
}
