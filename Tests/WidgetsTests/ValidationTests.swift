import SignalsTesting
import TestSupport
import Testing
import Widgets

@MainActor struct ValidationTests {
    let field = TextField("Name")
    let form: Form
    let asked = Shared<[String]>([])
    let stopped = Shared<[String]>([])

    init() {
        form = Form("Validation", [field])
    }

    /// A check that takes a second, and refuses "admin".
    func addSlowCheck() {
        field.check { [form, asked, stopped] name in
            asked.update { $0.append(name) }
            return Just<Verdict>(name == "admin" ? .invalid("taken") : .valid)
                .delay(for: 1, scheduler: form.clock)
                .handleEvents(receiveCancel: { stopped.update { $0.append(name) } })
        }
    }

    @Test func anEmptyRequiredFieldDoesNotTrapTheFocus() {
        field.rules = [.required]
        let replay = Replay(form)
        #expect(!replay.screen.contains("required"))
        replay.play(.press(.tab))
        #expect(form.submitButton.isFocused && replay.screen.contains("required"))
        replay.play(.press(.backTab))
        #expect(field.isFocused)
    }

    @Test func aRuleNeverSwallowsAKey() {
        field.rules = [Rule("not abc") { $0 == "abc" }]
        let validity = form.$isValid.test()
        Replay(form).play("abc")
        #expect(field.text == "abc")
        #expect(validity.values == [false, true])
    }

    @Test func anErrorWaitsForAPauseAndClearsAtOnce() {
        field.rules = [.minLength(8)]
        let replay = Replay(form)
        replay.play("a", .wait(0.5))
        #expect(!replay.screen.contains("at least 8"))
        replay.play(.wait(0.5), "b")
        #expect(replay.screen.contains("at least 8"))
        replay.play("cdefgh")
        #expect(!replay.screen.contains("at least 8"))
    }

    @Test func aSlowCheckRunsOnceAndNeverHoldsUpAKey() {
        addSlowCheck()
        let replay = Replay(form)
        for (count, letter) in "admin".enumerated() {
            replay.play(.type(String(letter), pause: .milliseconds(50)))
            #expect(replay.screen.contains("  " + "admin".prefix(count + 1)))
        }
        replay.play(.wait(5))
        #expect(asked.value == ["admin"])
    }

    @Test func anEarlierVerdictNeverCoversALaterValue() {
        addSlowCheck()
        let replay = Replay(form)
        replay.play("admi", .wait(5), "n")
        #expect(field.verdict == .pending)
        replay.play("\t\r", .wait(5))
        #expect(form.outcome == nil)
        #expect(replay.screen.contains("Name: taken"))
    }

    @Test func anEditCallsOffAWaitingSubmitAndStopsTheCheck() {
        addSlowCheck()
        let replay = Replay(form)
        replay.play("ada\t\r", .wait(0.7), .press(.backTab), "m")
        #expect(stopped.value == ["ada"])
        replay.play(.press(.backspace), .wait(5))
        #expect(form.outcome == nil && form.isValid)
        replay.play("\t\r")
        #expect(form.outcome == .submitted)
    }

    @Test func aButtonThatIsEnabledTooSoonStillCannotSubmit() {
        let name = TextField("Name", rules: [.required])
        let form = Form("Careless", submitButton: Button("Go"), pages: [Page([name])])
        Replay(form).play("\t\r")
        form.submitButton.sendActions(for: .pressed)
        #expect(form.outcome == nil)
    }

    @Test func nothingIsCutAtAnyLength() {
        let replay = Replay(form)
        replay.play(.type(String(repeating: "é", count: 401)))
        #expect(form.isValid)
        field.rules = [.maxLength(400)]
        #expect(field.verdict == .invalid("at most 400 characters"))
        #expect(field.value.count == 401)
    }

    @Test func rulesCompose() {
        let digits = Rule<String>("digits") { $0.allSatisfy(\.isNumber) }
        field.rules = [
            .all([digits, .minLength(3)]).or(Rule("") { $0 == "none" }).message("a code, or none")
        ]
        let verdicts = ["123", "none", "12", "abc"].map { text in
            field.text = text
            return field.verdict
        }
        #expect(verdicts == [.valid, .valid, .invalid("a code, or none"), .invalid("a code, or none")])
    }

    @Test func aRuleAcrossFieldsRunsWhenEitherChanges() {
        let (low, high) = (NumberField<Int>("Low", value: 1), NumberField<Int>("High", value: 2))
        high.rules = [Rule("too low") { ($0 ?? 0) > (low.value ?? 0) }.dependingOn(low)]
        low.value = 5
        #expect(high.verdict == .invalid("too low"))
        high.value = 6
        #expect(high.verdict == .valid)
    }

    @Test(arguments: [("1.50", true), ("15e-1", true), ("1.51", false), ("", false)])
    func equalsComparesNumbersBySize(typed: String, isEqual: Bool) throws {
        let price = NumberField("Price", value: try ExactNumber("1.5"))
        let again = NumberField<ExactNumber>("Again", rules: [.equals(price)])
        try again.accept(typed)
        #expect(again.verdict.isValid == isEqual)
    }

    @Test func equalsComparesBytes() {
        let again = TextField("Again", text: "e\u{301}", rules: [.equals(field)])
        field.text = "\u{e9}"
        #expect(!again.verdict.isValid)
    }

    @Test func anAsyncCheckMayUseTheMainActorAndMayThrow() async {
        field.check { name in
            guard await MainActor.run(body: { name != "boom" }) else { throw Refusal("no network") }
            return .valid("free")
        }
        let replay = Replay(form)
        await replay.play("boom", .wait(1))
        #expect(field.verdict == .failed("no network"))
        await replay.play("!", .wait(1))
        #expect(replay.screen.contains("free"))
    }

    @Test func aChecksMessageNeverShowsThePassword() {
        let secret = TextField("Secret", isSecure: true)
        secret.check { Just(Verdict.invalid("\($0) is on a list")) }
        let replay = Replay(Form("Secret", [secret]))
        replay.play("hunter2\t\r", .wait(1))
        #expect(!secret.verdict.isValid)
        #expect(!replay.screen.contains("hunter2"))
    }

    @Test func aHiddenFieldIsNeitherCheckedNorRequired() {
        let (flag, extra) = (Switch("More"), TextField("Extra", text: "x", rules: [.required]))
        extra.shown(when: flag.$value).check { [asked] text in
            asked.update { $0.append(text) }
            return Just(Verdict.invalid("no"))
        }
        let replay = Replay(Form("Hidden", [flag, extra]))
        replay.play(.wait(5))
        #expect(asked.value == [] && replay.form.isValid && !replay.screen.contains("Extra"))
        replay.play(" ", .wait(5))
        #expect(asked.value == ["x"] && !replay.form.isValid && replay.screen.contains("Extra"))
    }
}
