import SignalsTesting
import Testing
import Widgets

@MainActor struct ControlTests {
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
        replay.play(.click(Point(row: knob.row, column: knob.column + 2)))
        #expect(changes.values == [60, 100, -10, 0])
        #expect(throws: Refusal("must be from -0.10 to 1.00 in steps of 0.10")) { try slider.accept("0.25") }
    }

    @Test func aSwitchTakesYAndN() {
        let flag = Switch("Flag")
        let changes = flag.publisher(for: .valueChanged).map(\.value).test()
        Replay(Form("Switch", [flag])).play("yyNY")
        #expect(changes.values == [true, false, true])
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
            ["100 items", "sale", "━━━━"].allSatisfy(replay.screen.contains) && !replay.screen.contains("━─"))
    }
}
