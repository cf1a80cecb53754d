import SignalsTesting
import Tapes
import TestSupport
import Testing
import Widgets

@MainActor struct TextAreaTests {
    let area = TextArea("Notes")
    let after = TextField("After")
    let replay: Replay

    init() {
        replay = Replay(Form("Area", [area, after]))
    }

    @Test(arguments: [
        ("a\rb", "a\nb"), ("ab\rcd\u{1b}[Ax", "abx\ncd"), ("abc\r\rabc\u{1b}[A\u{1b}[Ax", "abcx\n\nabc"),
        ("ab\rcd\u{1}x\u{5}y", "ab\nxcdy"), ("ab\rcd\u{15}", "ab\n"), ("ab\rcd\u{1b}[A\u{b}", "abcd"),
        ("ab\rcd\u{1f}\u{1f}", "ab"), ("\u{1b}[200~a\r\n\tb \rc\n\u{1b}[201~", "a\n\tb \nc\n"),
        ("a\u{1b}[A\u{1b}[B\u{1b}[Bb", "ab"),
    ])
    func keysEdit(keys: String, expected: String) {
        var decoder = KeyDecoder()
        replay.play(decoder.decode(keys.utf8).map { .input($0) })
        #expect(area.value == expected)
        #expect(area.isFocused)
    }

    @Test func longTextIsWrappedAndScrolledButKeptExactly() throws {
        let text = (1...400).map { "word\($0)" }.joined(separator: " ")
        replay.play(.paste(text))
        #expect(replay.screen.contains("word400"))
        #expect(!replay.screen.contains("word1 "))
        replay.play(.press(.up, times: 200))
        replay.play(.click(try #require(replay.screen.position(of: "word3 "))), "X\t")
        #expect(area.value == text.replacing("word3 ", with: "Xword3 "))
        #expect(after.isFocused)
    }

    @Test(arguments: 0..<10) func theCursorIsAlwaysInViewAndOnWhatWasTyped(seed: Int) throws {
        var random = SeededRandom(seed: seed)
        area.value = String(repeating: random.pick(["lorem ipsum ", "日本語", "x", "a\n"]), count: 3000)
        let keys: [Key] = [.up, .down, .left, .right, .pageUp, .pageDown, .home, .end, .backspace, .enter]
        for _ in 0..<15 {
            replay.play(.press(random.pick(keys), times: random.number(1...3)), "§", .press(.left))
            let screen = replay.screen
            try #require(screen.cursor != nil)
            try #require(screen.position(of: "§") == screen.cursor)
            replay.play(.press(.delete))
        }
    }

    @Test func aRecordingKeepsPastedLines() throws {
        let scratch = try Scratch()
        try replay.form.record(to: scratch["tape"])
        replay.play(.paste("a\n\nb"), "\rc")
        let again = TextArea("Notes")
        try Replay(Form("Area", [again])).play(Tape(contentsOf: scratch["tape"]))
        #expect(again.value == "a\n\nb\nc")
    }

    @Test func aRecordingThatUndoesAPasteOfLinesNeverReplaysToAnotherResult() throws {
        let scratch = try Scratch()
        try replay.form.record(to: scratch["tape"])
        replay.play(.paste("a\nb"), .press(.control("_")), .press(.control("s")))
        let again = Replay(Form("Area", [TextArea("Notes"), TextField("After")]))
        #expect(throws: (any Error).self) { try again.play(Tape(contentsOf: scratch["tape"])) }
    }
}
