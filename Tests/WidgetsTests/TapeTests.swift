import Foundation
import SignalsTesting
import Tapes
import TestSupport
import Testing
import Widgets

@MainActor struct TapeTests {
    let name = TextField("Name")
    let secret = TextField("Secret", isSecure: true)
    let replay: Replay

    init() {
        replay = Replay(Form("Tape", [name, secret]))
    }

    @Test func aTapeFromVHSPlaysWithItsTiming() throws {
        let text = """
            \u{feff}Output demo.gif  Require echo  Env A "b"  Hide Show\r
            Set Theme { "name": "x",\r
            "black": "#000" }  Set FontSize 32  Set WaitPattern /a b/  Set MarginFill "#674EFF"\r
            type 'a"' `b` SET TypingSpeed 10ms  Type@1s "c"  BACKSPACE@100ms 2  ctrl+a  Shift+x  # a comment "\r
            Copy "p" Paste  Sleep 0.5  sleep 100 ms  Sleep 1m
            """
        try replay.play(Tape(text))
        #expect(name.text == "Xpa\" ")
        #expect(replay.form.clock.now.elapsed == .milliseconds(200 + 1000 + 200 + 30 + 60_600))
    }

    @Test func otherSpellingsOfVHSAreTaken() throws {
        try replay.play(Tape("Type o Type @10ms \"x\" Type@ 20 ms a.b Left @5ms 2 Delete#note"))
        #expect(name.text == "oxab")
        #expect(replay.form.clock.now.elapsed == .milliseconds(50 + 10 + 60 + 10 + 50))
    }

    @Test(arguments: [
        ("Tab\r\n  Entr", "tape:2:3: unknown step 'Entr'; did you mean 'Enter'?"),
        ("Type \"é\" Type \"x", "tape:1:15: this string has no closing"),
        ("Sleep soon", "tape:1:7: expected a duration"), ("Sleep\n1s", "tape:1:1: Sleep needs"),
        ("Type “x”", "straight quotes"),
        ("Resize 0 80", "tape:1:8: expected a whole number"), ("Screenshot a.png", ".svg or .txt"),
        ("Expect \"\"", "not empty"),
        ("TypeSecret NO_SUCH_VARIABLE", "tape:1:12: the environment variable"),
        ("Wait /x/", "use Sleep and Expect"),
    ])
    func aMistakeHasItsLineAndColumn(text: String, words: String) {
        #expect(#expect(throws: FileFault.self) { try Tape(text) }?.description.contains(words) == true)
    }

    @Test func anExpectAfterTheEndLooksAtTheLastScreen() throws {
        let tape = try Tape(
            "Type \"ada\" Tab TypeSecret S Ctrl+R Enter 2\nExpect \"ada\"\nExpect not \"ada\""
        ) { _ in "hunter2" }
        let failure = try #require(#expect(throws: TapeFailure.self) { try replay.play(tape) })
        #expect(failure.message == "tape:3: expected not to see \"ada\"")
        #expect(failure.description.contains("•••••••") && replay.form.outcome == .submitted)
    }

    @Test func aSecretIsNeverTypedIntoAPlainField() throws {
        #expect(throws: TapeFailure.self) { try replay.play(Tape("TypeSecret S") { _ in "hunter2" }) }
        #expect(name.text == "")
    }

    @Test func screenshotsKeepTextAsTextAndMaskPasswords() throws {
        let scratch = try Scratch()
        try replay.play(
            Tape(
                "Type '<b>&日' Tab Type 'hunter2' Ctrl+R Screenshot \(scratch["a.svg"]) Screenshot \(scratch["a.txt"])"
            ))
        let (svg, text) = (try scratch.read("a.svg"), try scratch.read("a.txt"))
        #expect(svg.contains("&lt;b&gt;&amp;") && text.contains("<b>&日"))
        #expect(!svg.contains("hunter2") && !text.contains("hunter2"))
    }

    @Test(arguments: 0..<40) func aRecordingReplaysToTheSameValues(seed: Int) throws {
        var random = SeededRandom(seed: seed)
        let scratch = try Scratch()
        try replay.form.record(to: scratch["tape"])
        let keys: [Key] = [
            .tab, .backTab, .left, .home, .backspace, .control("w"), .control("y"), .control("_"), .alt("b"),
            .alt("é"),
        ]
        for _ in 0..<60 {
            let text = secret.isFocused ? "ζ" : random.pick(["a b", "\"", "'`\"", "#日", "\u{301}"])
            guard !replay.form.submitButton.isFocused else {
                replay.play(.press(.tab))
                continue
            }
            replay.play(
                random.pick([
                    .type(text), .paste(text), .press(random.pick(keys)), .press(random.pick(keys)),
                    .wait(0.7),
                ]))
        }
        let (nameAgain, secretAgain) = (TextField("Name"), TextField("Secret", isSecure: true))
        let recording = try scratch.read("tape")
        try Replay(Form("Tape", [nameAgain, secretAgain])).play(
            Tape(recording) { $0 == "SECRET" ? secret.text : nil })
        #expect([nameAgain.text, secretAgain.text] == [name.text, secret.text])
        #expect(!recording.contains("ζ"))
    }
}
