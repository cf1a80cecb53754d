import SignalsTesting
import TestSupport
import Testing
import Widgets

@MainActor struct FormTests {
    @Test func pagesGoForwardWhenValidAndAlwaysGoBack() {
        let (first, skipped, last) = (
            TextField("First", rules: [.required]), TextField("Skipped"),
            TextField("Last", rules: [.required])
        )
        skipped.isHidden = true
        let replay = Replay(
            Form("Pages", pages: [Page(title: "One", [first]), Page([skipped]), Page(title: "Two", [last])]))
        replay.play("\r\r")
        #expect(replay.screen.contains("One · 1/2") && first.isFocused)
        replay.play("a\r\r")
        #expect(replay.screen.contains("Two · 2/2") && last.isFocused)
        replay.play(.press(.backTab), "b\r\rc\r\r")
        #expect([first.value, last.value] == ["ab", "c"])
        #expect(replay.form.outcome == .submitted)
    }

    @Test func theFocusedFieldAndItsMessageStayInView() {
        let fields = (1...10).map {
            TextField(
                "Field \($0)", rules: [.minLength(3).message("a message that is much too long to fit beside")]
            )
        }
        let replay = Replay(Form("Tall", fields), size: Size(rows: 6, columns: 80))
        replay.play(.press(.tab, times: 9), "x", .wait(1))
        #expect(replay.screen.contains("Field 10") && replay.screen.contains("too long to fit"))
        replay.play(.input(.scroll(-100)))
        #expect(replay.screen.contains("Field 1 "))
        replay.play("y")
        #expect(replay.screen.contains("  xy"))
    }

    @Test func aTinyScreenLosesNothing() {
        let (first, second) = (TextField("First"), TextField("Second"))
        let replay = Replay(Form("Tiny", [first, second]))
        let sizes = replay.form.$size.map(\.rows).test()
        replay.play("a\tb")
        let before = replay.screen
        replay.play(.resize(rows: 1, columns: 4))
        #expect(replay.screen.contains("b"))
        replay.play(.resize(rows: 24, columns: 80))
        #expect(replay.screen == before)
        #expect(sizes.values == [24, 1, 24])
    }

    @Test func controlSSubmitsOrGoesToTheFirstFaultOnAnyPage() {
        let last = TextField("Last", rules: [.required])
        let replay = Replay(Form("Pages", pages: [Page([TextField("First")]), Page([last])]))
        replay.play(.press(.control("s")))
        #expect(last.isFocused)
        replay.play("x", .press(.control("s")))
        #expect(replay.form.outcome == .submitted)
    }

    @Test func aClickPressesAButton() throws {
        let replay = Replay(Form("Click", submit: "Send", [TextField("Name")]))
        replay.play(.click(try #require(replay.screen.position(of: "Send"))))
        #expect(replay.form.outcome == .submitted)
    }

    @Test func aFormIsFreedWithItsViews() {
        weak var survivor: Form?
        weak var field: TextField?
        do {
            let (name, again) = (TextField("Name"), TextField("Again"))
            name.rules = [.equals(again)]
            again.rules = [.equals(name)]
            name.check { _ in Just(Verdict.valid) }
            let replay = Replay(Form("Freed", [name, again]))
            replay.play("a\ta", .wait(1))
            (survivor, field) = (replay.form, name)
        }
        #expect(survivor == nil && field == nil)
    }

    @Test(arguments: 0..<200) func anyBytesCutAnywhereDecodeAlike(seed: Int) {
        var random = SeededRandom(seed: seed)
        let pieces = [
            "\u{1b}", "[", "O", "200~", "\u{1b}[201~", "1;5", "<0;3;4M", "M", "日", "👩", "\r", "\n", "a", "]",
            "\u{7}",
        ].map { Array($0.utf8) }
        let bytes = (0..<60).flatMap { _ in
            random.number(0...4) == 0 ? [UInt8(random.number(0...255))] : random.pick(pieces)
        }
        var (whole, cut, rest) = (KeyDecoder(), KeyDecoder(), bytes[...])
        var inputs: [Input] = []
        while !rest.isEmpty {
            let count = random.number(1...5)
            inputs += cut.decode(rest.prefix(count))
            rest = rest.dropFirst(count)
        }
        #expect(inputs + cut.timeOut() == whole.decode(bytes) + whole.timeOut())
    }

    @Test(arguments: 0..<40) func anyInputKeepsTheCursorInItsFieldAndNeverSubmitsAnInvalidForm(seed: Int)
        throws
    {
        var random = SeededRandom(seed: seed)
        let name = TextField("Name", rules: [.required, Rule("odd") { $0.utf8.count % 2 == 1 }])
        let again = TextField("Again", isSecure: true, rules: [.maxLength(5)])
        let form = Form(
            "Random", [name, again, Select("List", options: ["a", "b"]), Slider("Level", in: 0...5)])
        name.check {
            Just<Verdict>($0.contains("x") ? .invalid("x") : .valid).delay(for: 0.3, scheduler: form.clock)
        }
        let keys: [Key] = [
            .tab, .backTab, .enter, .left, .right, .home, .end, .backspace, .control("w"), .control("y"),
            .control("_"), .alt("b"),
        ]
        let replay = Replay(form)
        for _ in 0..<150 where form.outcome == nil {
            switch random.number(0...9) {
            case 0: replay.play(.resize(rows: random.number(1...30), columns: random.number(1...100)))
            case 1: replay.play(.wait(.milliseconds(random.number(0...900))))
            case 2...5:
                replay.play(
                    .type(random.pick(["a", "x", "日本語", "\u{301}", "👨‍👩‍👧", " ", "🇫", "a long run of text"])))
            default: replay.play(.press(random.pick(keys)))
            }
            guard name.isFocused || again.isFocused, form.size.columns >= 12 else { continue }
            let (screen, cursor) = (replay.screen, try #require(replay.screen.cursor))
            // The rule under a field is as wide as the field.
            guard cursor.row + 1 < screen.size.rows, screen.lines[cursor.row + 1].contains("─") else {
                continue
            }
            let rule = Array(screen.lines[cursor.row + 1])
            #expect("─‹›".contains(rule[cursor.column]) || rule.contains("╰"))
        }
        replay.play(.wait(5))
        if form.outcome == .submitted {
            #expect(name.value.utf8.count % 2 == 1 && !name.value.contains("x") && again.value.count <= 5)
        }
    }
}
