import SignalsTesting
import Testing
import Widgets

@MainActor struct ControlTests {
    let fruit = ["Apple", "Pineapple", "Pine", "Pear, green", "New Zealand kiwi", "Ångström", "Fig", "Date"]

    @Test(arguments: [
        ("42", "42"), (" -007 ", "-7"), ("1e3", "1000"), ("5.0", "5"), ("1.5", "whole number"),
        ("1,5", "no comma"), ("x", "must be a number"),
        ("1e", "must be a number"), ("9223372036854775808", "out of range"),
        ("1e99999999999", "out of range"),
    ])
    func aNumberFieldReadsOrRefuses(text: String, expected: String) {
        let field = NumberField<Int>("Number")
        field.text = text
        #expect(field.value.map { "\($0)" == expected } ?? field.verdict.fault?.contains(expected) == true)
    }

    @Test func anExactNumberKeepsItsDigitsAndComparesBySize() throws {
        let texts = [
            "-1e3", "-2.50", "-0.1", "0", "0.1000000000000000000001", "0.2", "2", "10.0",
            "12345678901234567890123",
        ]
        let numbers = try texts.map(ExactNumber.init)
        #expect(numbers.map(\.description) == texts)
        #expect(numbers.reversed().sorted() == numbers)
        #expect(try ["+.5", "007.", "-0"].map { try ExactNumber($0).description } == ["0.5", "7", "-0"])
    }

    @Test func aSliderMovesInStepsWithinItsRange() throws {
        let slider = Slider("Opacity", value: 50, in: -10...100, step: 10, decimals: 2)
        let changes = slider.publisher(for: .valueChanged).map(\.value).test()
        let replay = Replay(Form("Slider", [slider]))
        replay.play(.press(.right), .press(.end), .press(.right), .press(.home))
        #expect(replay.screen.contains("-0.10"))
        let knob = try #require(replay.screen.position(of: "●"))
        replay.play(.click(Point(row: knob.row, column: knob.column + 4)))
        #expect(changes.values == [60, 100, -10, 0])
        #expect(throws: Refusal("must be from -0.10 to 1.00 in steps of 0.10")) { try slider.accept("0.25") }
    }

    @Test(
        arguments: [
            ("\r", nil), (" ", "Apple"), ("pine\r", "Pine"), ("APP\t", "Apple"), ("ång\r", "Ångström"),
            ("new zea\r", "New Zealand kiwi"),
            ("zzz\r", nil), ("new york\r", nil), ("fig \u{15}\u{7f}\r", nil), ("fix\u{7f}\r", "Fig"),
            (" \u{7f}", nil),
        ] as [(String, String?)])
    func aSelectIsFilteredAsYouType(keys: String, expected: String?) {
        let select = Select("Fruit", options: fruit)
        Replay(Form("Select", [select])).play(.type(keys))
        #expect(select.value == expected)
    }

    @Test func walkingThroughAListChangesNothing() {
        let select = Select("Fruit", options: fruit, value: "Fig")
        let replay = Replay(Form("Select", [select]))
        #expect(replay.screen.contains("(●) Fig"))
        replay.play(.press(.down, times: 2))
        #expect(select.value == "Fig" && replay.form.submitButton.isFocused)
    }

    @Test func aMultiSelectKeepsTheOrderOfItsOptions() throws {
        let list = MultiSelect("Fruit", options: fruit)
        let changes = list.publisher(for: .valueChanged).map(\.value).test()
        let replay = Replay(Form("List", [list]))
        replay.play("fig ", .press(.control("u")), " ")
        replay.play(.click(try #require(replay.screen.position(of: "[x] Apple"))))
        #expect(changes.values == [["Fig"], ["Apple", "Fig"], ["Fig"]])
        try list.accept("date, pear, green,APPLE")
        #expect(list.value == ["Apple", "Pear, green", "Date"])
        #expect(throws: Refusal("'Aple' is not an option; did you mean 'Apple'?")) { try list.accept("Aple") }
    }

    @Test func typingTicksJustTheOptionsThatWereNamed() {
        let list = MultiSelect("State", options: ["New Jersey", "New York", "Ohio", "Utah"])
        Replay(Form("List", [list])).play("new york ohio texas\r", .press(.control("u")), "utah\r")
        #expect(list.value == ["New York", "Ohio", "Utah"])
    }

    @Test func viewsFollowPublishersAndObjects() {
        final class Cart: ObservableObject {
            @Published var count = 0
        }
        let (cart, news) = (Cart(), PassthroughSubject<String, Never>())
        var updates = 0
        let total = Label().observing(cart) { label, cart in
            updates += 1
            label.text = "\(cart.count) items"
        }
        let bar = ProgressBar().following(cart.$count) { $0.value = Double($1) / 100 }
        let replay = Replay(Form("Views", [total, Label(news), bar]))
        for count in 1...100 { cart.count = count }
        news.send("sale")
        replay.play(.wait(0))
        #expect(updates == 2)
        #expect(
            ["100 items", "sale", "━━━━"].allSatisfy(replay.screen.contains) && !replay.screen.contains("┄"))
    }
}
