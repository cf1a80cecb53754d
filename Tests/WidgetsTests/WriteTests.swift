import SignalsTesting
import TestSupport
import Testing
import Widgets

/// Every write takes one path, whatever its route.
@MainActor struct WriteTests {
    let number = NumberField<Int>("Number", value: 3, rules: [.maximum(100)])
    let text = TextField("Text")
    let replay: Replay

    init() {
        replay = Replay(Form("Writes", [number, text]))
    }

    @Test func assigningToAValueShowsAndChecksIt() {
        Just(700).assign(to: &number.$value)
        #expect(replay.screen.contains("  700"))
        #expect(number.verdict == .invalid("must be at most 100"))
    }

    @Test func assigningToAnyOtherPropertyTakesEffectToo() {
        let bar = ProgressBar()
        replay.form.pages[0].append(bar)
        Just("12").assign(to: &number.$text)
        Just(false).assign(to: &number.$isEnabled)
        #expect(number.value == 12)
        #expect(text.isFocused)
        Just(true).assign(to: &text.$isHidden)
        Just(1).assign(to: &bar.$value)
        #expect(!replay.screen.contains("Text"))
        #expect(replay.screen.contains("━━"))
    }

    @Test func aValueThatASubscriberClampsIsShownClamped() {
        let clamping = number.$value.sink { [number] in if $0 ?? 0 > 10 { number.value = 10 } }
        let heard = number.$value.test()
        replay.play(.press(.backspace), "99")
        #expect(replay.screen.contains("  10 "))
        #expect(heard.values == [3, nil, 9, 10])
        clamping.cancel()
    }

    @Test func aTwoWayBindingSettlesAndLeavesTypingAlone() {
        final class Model {
            @Published var number: Int? = 5
        }
        let model = Model()
        model.$number.assign(to: &number.$value)
        number.$value.assign(to: &model.$number)
        replay.play(.press(.home), "007")
        #expect(number.text == "0075")
        #expect(model.number == 75)
        model.number = 8
        #expect(number.text == "8")
    }

    @Test func writesFromAnotherThreadWaitForTheMainActor() {
        let (values, flags) = (PassthroughSubject<String, Never>(), PassthroughSubject<Bool, Never>())
        values.assign(to: &text.$value)
        let binding = flags.assign(to: \.isEnabled, on: text)
        #expect(
            onThreads(1) { _ in
                values.send("far")
                flags.send(false)
            })
        #expect(text.value == "")
        #expect(text.isEnabled)
        #expect(replay.screen.contains("  far"))
        #expect(!text.isEnabled)
        binding.cancel()
    }

    @Test func nothingChangesWhileItIsBeingSaved() {
        replay.form.onSubmit { [clock = replay.form.clock] in
            Just(Verdict.failed("Not saved.")).delay(for: 1, scheduler: clock)
        }
        replay.play("\t\t\r\t7")
        text.value = "later"
        #expect(replay.screen.contains("  3 "))
        #expect(!replay.screen.contains("later"))
        replay.play(.wait(1))
        #expect(number.value == 3)
        #expect(text.value == "later")
    }

    @Test func aKeyThatAnswersTheDiscardQuestionIsNotTyped() {
        replay.play("\thunter2", .press(.escape), "n\r\r")
        #expect(text.value == "hunter2")
        #expect(replay.form.outcome == .submitted)
    }

    @Test(arguments: ["x", "x\n"]) func aRefusedPasteHoldsTheFormBackUntilAnEdit(unit: String) {
        var decoder = KeyDecoder()
        let paste =
            "\t\u{1b}[200~" + String(repeating: unit, count: Limits.fieldBytes + 1) + "\u{1b}[201~\r\r"
        replay.play(decoder.decode(paste.utf8).map { .input($0) })
        #expect(replay.screen.contains("Text: too long"))
        replay.play(.press(.backspace), "\r\r")
        #expect(replay.form.outcome == .submitted)
    }

    @Test func spacesAreEmptyExceptInAPassword() {
        let secret = TextField("Secret", text: "   ", isSecure: true, rules: [.required])
        text.rules = [.required]
        replay.play("\t   ")
        #expect(text.verdict == .invalid("required"))
        #expect(text.value == "")
        #expect(secret.verdict == .valid)
    }

    @Test func joiningPastedLinesIsAnnounced() {
        replay.play("\t", .paste("one\n"))
        #expect(replay.form.notice == nil)
        replay.play(.paste("two\nthree"))
        #expect(replay.screen.contains("the 2 pasted lines were joined"))
    }

    @Test func aValueThatCannotBeShownIsAFault() {
        let ratio = NumberField<Double>("Ratio")
        ratio.value = .nan
        text.value = "two\nlines"
        #expect(ratio.verdict == .invalid("must be a number"))
        #expect(text.verdict == .invalid("must be one line"))
    }

    @Test func aClickBesideASwitchOnlyFocusesIt() throws {
        let flag = Switch("Flag")
        flag.help = "Some help"
        let replay = Replay(Form("Click", [flag]))
        replay.play(.click(try #require(replay.screen.position(of: "help"))))
        #expect(!flag.value)
        replay.play(.click(try #require(replay.screen.position(of: "[ ]"))))
        #expect(flag.value)
    }

    @Test func equalsComparesWhatIsShown() {
        let whole = Slider("Whole", value: 5, in: 0...9)
        let tenths = Slider("Tenths", value: 5, in: 0...90, decimals: 1, rules: [.equals(whole)])
        #expect(!tenths.verdict.isValid)
        tenths.value = 50
        #expect(tenths.verdict.isValid)

        let first = MultiSelect("First", options: ["a", "b"], value: ["a", "b"])
        #expect(
            MultiSelect("Second", options: ["b", "a"], value: ["b", "a"], rules: [.equals(first)]).verdict
                .isValid)
    }
}
