import SignalsTesting
import Testing
import Widgets

@MainActor struct TypingTests {
    let field = TextField("Text")
    let secret = TextField("Secret", isSecure: true)
    let other = TextField("Other")
    let replay: Replay

    init() {
        replay = Replay(Form("Typing", [field, secret, other]))
    }

    /// Plays what a terminal would send.
    func send(_ reads: [UInt8]...) {
        var decoder = KeyDecoder()
        replay.play((reads.flatMap { decoder.decode($0) } + decoder.timeOut()).map { .input($0) })
    }

    func send(_ text: String) {
        send(Array(text.utf8))
    }

    @Test(arguments: [
        ("bc\u{1}a\u{5}d", "abcd"), ("ac\u{2}b\u{6}d", "abcd"), ("abc\u{1}\u{4}", "bc"), ("abc\u{8}", "ab"),
        ("abc\u{1}\u{1b}[3~", "bc"),
        ("ab cd\u{2}\u{2}\u{b}", "ab "), ("ab cd\u{2}\u{15}", "d"), ("ab c-d \u{17}", "ab "),
        ("ab cd\u{17}\u{1}\u{19}", "cdab "),
        ("ab cd\u{1b}bx", "ab xcd"), ("ab cd\u{1}\u{1b}fx", "abx cd"), ("ab cd\u{1}\u{1b}d", " cd"),
        ("ab-cd\u{1b}\u{7f}", "ab-"),
        ("ab cd\u{1b}[1;5Dx", "ab xcd"), ("ab cd\u{1}\u{1b}[1;5Cx", "abx cd"), ("ab cd\u{1b}Odx", "ab xcd"),
        ("a b c\u{17}\u{17}\u{19}", "a b c"), ("ab cd\u{1f}", "ab "), ("abc\u{15}\u{1f}", "abc"),
        ("a\u{1f}\u{1f}b", "b"),
        ("a\u{1b}[8$b\u{1b}[?1;2$yc", "abc"),
        ("b\u{1b}[Ha", "ab"), ("b\u{1b}OHa", "ab"), ("b\u{1b}[1~a", "ab"), ("b\u{1b}[7~a", "ab"),
        ("a\u{1b}[99;9Xb\u{1b}[[Ac\u{1b}]11;rgb:0\u{7}d\u{1b}P1$r\u{1b}\\e", "abcde"),
        ("❤️\u{1b}[Dx", "x❤️"), ("a👨‍👩‍👧\u{7f}", "a"), ("ก่\u{7f}", "ก"), ("e\u{301}\u{7f}", ""),
        ("\u{1b}[200~a\rb\u{1b}[201~", "a b"), ("\u{1b}[200~a\n\u{1b}[201~", "a"),
        ("\u{1b}[200~a\r\n\tb\u{1b}[201~", "a \tb"),
    ])
    func keysEdit(keys: String, expected: String) {
        send(keys)
        #expect(field.text == expected)
        #expect(field.isFocused)
    }

    @Test func badBytesAreDroppedAndSplitOnesJoined() {
        send([0x61, 0xff, 0x62, 0xe6], [0x97, 0xa5])
        #expect(field.text == "ab日")
    }

    @Test func aPasteIsOneEditAndOneUndoStep() {
        let changes = field.publisher(for: .editingChanged).map(\.value).test()
        replay.play("x", .paste("ab"), .press(.control("_")))
        #expect(changes.values == ["x", "xab", "x"])
    }

    @Test func aPastePastTheLimitIsRefusedWhole() {
        send("a\u{1b}[200~" + String(repeating: "x", count: Limits.fieldBytes + 99) + "\u{1b}[201~b")
        #expect(field.text == "ab")
        replay.play(.paste(String(repeating: "x", count: Limits.fieldBytes)))
        #expect(replay.screen.contains("1 MiB"))
    }

    @Test func wideCharactersTakeTwoCellsAndAreNeverHalved() throws {
        let start = try #require(replay.screen.cursor)
        replay.play("日本")
        #expect(replay.screen.cursor?.column == start.column + 4)
        for count in 1...40 {
            replay.play(count % 3 == 0 ? "x" : "語")
            let line = replay.screen.lines[start.row]
            #expect(line.displayWidth == replay.screen.lines[start.row - 1].displayWidth)
            #expect(line.contains(count % 3 == 0 ? "x " : "語 "))
        }
    }

    @Test func aLongLineScrollsSidewaysAndAClickMovesTheCursor() throws {
        field.placeholder = "say something"
        #expect(replay.screen.contains("say something"))
        replay.play(.type("start" + String(repeating: "-", count: 90) + "end"))
        #expect(replay.screen.contains("-end") && !replay.screen.contains("start"))
        replay.play(.press(.tab))
        replay.play(.click(try #require(replay.screen.position(of: "art"))), "X")
        #expect(field.text.hasPrefix("stXart"))
    }

    @Test func textCannotCommandTheTerminal() {
        replay.play(.paste("a\u{1b}[2J\u{202e}b\u{200d}"))
        #expect(field.text == "a\u{1b}[2J\u{202e}b\u{200d}")
        #expect(replay.screen.contains("a�[2J�b"))
    }

    @Test func whatIsCutFromAPasswordStaysInIt() {
        replay.play("\ttwo words", .press(.control("w")), "\t", .press(.control("y")))
        #expect([secret.text, other.text] == ["", ""])
        replay.play(.press(.backTab), .press(.control("y")))
        #expect(secret.text == "two words")
    }

    @Test func aPasswordIsKeptFromScreensAndFromTheKeysPublisher() {
        let keys = replay.form.keys.test()
        replay.play("a\thunter2", .press(.control("r")))
        #expect(!replay.screen.contains("hunter2"))
        #expect(keys.values == ["a", .tab])
    }

    @Test func escapeAsksBeforeDiscarding() {
        replay.play("a\tb\tc", .press(.escape))
        #expect(replay.screen.contains("Discard"))
        replay.play("d", .press(.escape))
        #expect(replay.form.outcome == nil)
        replay.play(.press(.escape))
        #expect(replay.form.outcome == .cancelled)
    }

    @Test func escapeLeavesAnUntouchedFormAtOnce() {
        send("\u{1b}")
        #expect(replay.form.outcome == .cancelled)
    }
}
