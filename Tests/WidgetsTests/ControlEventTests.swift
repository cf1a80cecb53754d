import SignalsTesting
import Testing
import Widgets

@MainActor struct ControlEventTests {
    let name = TextField("Name")
    let flag = Switch("Flag")
    let button = Button("Go")
    let replay: Replay

    init() {
        replay = Replay(Form("Events", [name, flag, button]))
    }

    @Test func anEventWithNoDemandIsDropped() {
        let presses = button.publisher(for: .pressed).test(demand: .max(1))
        replay.play("\t\t\r ")
        #expect(presses.values.count == 1)
        #expect(presses.values.first?.control === button)
    }

    @Test func cancellingDetachesFromTheControl() {
        let presses = button.publisher(for: .pressed).test()
        button.sendActions(for: .pressed)
        presses.cancel()
        button.sendActions(for: .pressed)
        #expect(presses.values.count == 1)
    }

    @Test func leavingAndReturningIsNoChange() {
        let changes = name.publisher(for: .editingChanged).map(\.value).test()
        let beginnings = name.publisher(for: .editingDidBegin).map(\.value).test()
        let endings = name.publisher(for: .editingDidEnd).map(\.value).test()
        replay.play("a\t", .press(.backTab))
        #expect(changes.values == ["a"])
        #expect(beginnings.values == ["a"])
        #expect(endings.values == ["a"])
    }

    @Test func aChangeInCodeReachesTheValuePublisherAlone() {
        let (values, texts) = (name.$value.test(), name.$text.test())
        let changes = name.publisher(for: .editingChanged).test()
        name.text = "ada"
        name.value = "grace"
        #expect(values.values == ["", "ada", "grace"])
        #expect(texts.values == ["", "ada", "grace"])
        #expect(changes.values.isEmpty)
        #expect(replay.screen.contains("  grace"))
    }

    @Test func aSwitchReportsItsValueAtThatMoment() {
        let changes = flag.publisher(for: .valueChanged).map(\.value).test()
        replay.play("\t  ")
        flag.value = true
        #expect(changes.values == [true, false])
    }

    @Test func aDisabledButtonSaysWhyAndEmitsNothing() {
        let presses = button.publisher(for: .pressed).test()
        button.isEnabled = false
        button.disabledReason = "Not on Sundays."
        replay.play("\t\t\r")
        #expect(presses.values.isEmpty)
        #expect(replay.screen.contains("┆ Go ┆"))
        #expect(replay.screen.contains("Not on Sundays."))
    }

    @Test func aControlFromOutsideThePackageHasEventsOfItsOwn() {
        let dial = Dial()
        let turns = dial.publisher(for: .turned).map(\.value).test()
        let replay = Replay(Form("Dial", [dial]))
        replay.play(.press(.right, times: 2))
        #expect(turns.values == [90, 180])
        #expect(replay.screen.contains("180°"))
    }
}

private final class Dial: Control {
    var angle = 0

    override func handle(_ input: Input) -> Bool {
        guard input == .key(.right) else { return false }
        angle += 90
        sendActions(for: .turned)
        return true
    }

    override func draw(on canvas: inout Canvas) {
        canvas.write("\(angle)°")
    }
}

extension ControlEvent where Source: Dial, Value == Int {
    fileprivate static var turned: Self { Self("turned") { $0.angle } }
}
