import SignalsTesting
import TestSupport
import Testing
import Widgets

@MainActor struct CheckTests {
    let region = TextField("Region", text: "eu", rules: [.minLength(2)])
    let version = TextField("Version", text: "1")
    let form: Form

    init() {
        form = Form("Checks", [region, version])
    }

    @Test(arguments: [true, false]) func aCheckRunsAgainWhenAFieldThatItReadsChanges(isNamedByRule: Bool) {
        let check = { [region] (_: String) in
            Just<Verdict>(region.value == "eu" ? .valid : .invalid("not built"))
        }
        if isNamedByRule {
            version.rules = [Rule.required.dependingOn(region)]
            version.check(check)
        } else {
            version.check(dependingOn: [region], check)
        }
        let replay = Replay(form)
        replay.play(.wait(1), "x\r\r\r", .wait(1))
        #expect(version.verdict == .invalid("not built"))
        #expect(form.outcome == nil)
    }

    @Test func aCheckWaitsForTheFieldThatItUses() async {
        version.check(using: region) { .valid("\($0) in \($1)") }
        let replay = Replay(form)
        await replay.play(.press(.backspace), .wait(1))
        #expect(version.verdict == .pending)
        await replay.play("s", .wait(1))
        #expect(version.verdict == .valid("1 in es"))
    }

    @Test func twoChecksMayReadEachOther() {
        region.check(dependingOn: [version]) { _ in Just<Verdict>(.valid) }
        version.check(dependingOn: [region]) { _ in Just<Verdict>(.valid) }
        Replay(form).submit()
        #expect(form.outcome == .submitted)
    }

    @Test(arguments: [[.pending, .valid], [.pending], []] as [[Verdict]], [true, false])
    func onlyAFinalVerdictCountsAndNoneIsAFailure(verdicts: [Verdict], isCheck: Bool) {
        if isCheck {
            version.check { [clock = form.clock] _ in clock.waiting(for: verdicts.publisher) }
        } else {
            form.onSubmit { verdicts.publisher }
        }
        let replay = Replay(form)
        replay.play("\r\r\r", .wait(1))
        #expect((form.outcome == .submitted) == (verdicts.last == .valid))
        #expect(replay.screen.contains("ended with no answer") == (verdicts.last != .valid))
    }

    @Test func aPipelineThatEndsLeavesNothingPending() {
        version.check(through: { _, _ in Empty() })
        #expect(version.verdict.isFailed)
    }

    @Test func anyFreePlaceIsUsedAndNoMoreThanSixteen() {
        let clock = FormClock()
        var (running, most) = (0, 0)
        let fields = (0..<40).map { index in
            TextField("F\(index)", text: "x").check(debounce: 0) { _ in
                running += 1
                most = max(most, running)
                return Just<Verdict>(.valid).delay(for: index % 16 == 0 ? 10 : 1, scheduler: clock)
                    .handleEvents(receiveOutput: { _ in running -= 1 })
            }
        }
        let replay = Replay(Form("Many", clock: clock, fields))
        replay.play(.wait(12))
        #expect(replay.form.isValid)
        #expect(most == 16)
    }

    @Test func anAwaitedSubmitLetsACheckUseTheMainActor() async {
        version.check { [region] _ in await region.value == "eu" ? .valid : .invalid("no") }
        await Replay(form).submit()
        #expect(form.outcome == .submitted)
    }

    @Test func aBlockingSubmitThatCannotFinishSaysSo() {
        version.check { [region] _ in await region.value == "eu" ? .valid : .invalid("no") }
        let replay = Replay(form)
        replay.patience = .milliseconds(1)
        replay.submit()
        #expect(version.verdict.isFailed)
        #expect(replay.screen.contains("A blocking replay gave up"))
    }

    @Test func aLockedFieldAtFaultHoldsTheFormBackAndNeverTakesTheFocus() {
        let key = TextField("Key", rules: [.required])
        key.isEnabled = false
        let replay = Replay(Form("Locked", [key, TextField("Name")]))
        replay.play("\r\r")
        #expect(replay.screen.contains("Key: required, and it is locked"))
        #expect(replay.form.submitButton.isFocused)
        #expect(replay.form.outcome == nil)
    }

    @Test(arguments: [true, false]) func rulesAreRunAgainAfterWaitingForACheck(stillExists: Bool) {
        var exists = true
        region.rules = [Rule("is gone") { _ in exists }]
        version.check { [clock = form.clock] _ in Just<Verdict>(.valid).delay(for: 5, scheduler: clock) }
        let replay = Replay(form)
        replay.play(.press(.control("s")), .wait(1))
        exists = stillExists
        replay.play(.wait(9))
        #expect(form.outcome == (stillExists ? .submitted : nil))
        #expect(region.verdict == (stillExists ? .valid : .invalid("is gone")))
    }
}
