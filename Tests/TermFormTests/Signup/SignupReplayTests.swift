import Testing
import Widgets

@testable import Signup

/// Accounts whose answers take virtual time.
@MainActor private final class SlowAccounts: Accounts {
    let clock = FormClock()
    var delays: [String: TimeSpan] = [:]
    var isBroken = false
    private(set) var lookups: [String] = []
    private(set) var created: [String] = []

    var status: AnyPublisher<ServiceStatus, Never> { Just(ServiceStatus()).eraseToAnyPublisher() }

    func isTaken(_ username: String) -> AnyPublisher<Bool, Refusal> {
        lookups.append(username)
        return answer(
            isBroken ? .failure(Refusal("out of order")) : .success(username == "grace"),
            after: delays[username] ?? 0)
    }

    func create(username: String, password: String) -> AnyPublisher<Creation, Never> {
        created.append("\(username):\(password)")
        return answer(.success(.created), after: .milliseconds(20))
    }

    private func answer<Value, Failure>(_ result: Result<Value, Failure>, after delay: TimeSpan)
        -> AnyPublisher<Value, Failure>
    {
        Future { [clock] promise in clock.schedule(after: clock.now.advanced(by: delay)) { promise(result) } }
            .eraseToAnyPublisher()
    }
}

@MainActor struct SignupReplayTests {
    private let accounts = SlowAccounts()
    private let signup: SignupForm
    private let replay: Replay
    private let theRest: Step = "\tplum-Orb41\tplum-Orb41\t \t"
    private let backToName = Step.press(.backTab, times: 4)

    init() {
        signup = SignupForm(accounts: accounts, clock: accounts.clock)
        replay = Replay(signup.form)
    }

    @Test func theNameIsLookedUpAt500Milliseconds() {
        replay.play("ada", .wait(.milliseconds(499)))
        #expect(accounts.lookups == [])
        #expect(replay.screen.contains("checking"))
        replay.play(.wait(.milliseconds(1)))
        #expect(replay.screen.contains("available"))
    }

    @Test func aBurstOfKeysMakesOneLookUp() {
        replay.play(.type("  lovelace", pause: .milliseconds(499)), .wait(1), " ", .wait(1))
        #expect(accounts.lookups == ["lovelace"])
    }

    @Test(arguments: [
        ("admin", "taken"), ("ROOT", "taken"), ("grace", "taken"), ("ab", "at least 3"),
        ("9lives", "start with a letter"),
        ("a b", "only a-z"), ("zoë", "only a-z"), (String(repeating: "a", count: 33), "at most 32"),
        ("A_b.c-9", "available"),
    ])
    func theNameIsJudged(name: String, words: String) {
        replay.play(.type(name), .wait(1))
        #expect(replay.screen.contains(words))
    }

    @Test(arguments: [
        ("x7#Qp!2v", "at least 9"), ("password1", "too easy"), ("zyxqwvutlovelace", "too easy"),
        (String(repeating: "é", count: 129), "at most 256 bytes"),
    ])
    func aPoorPasswordIsRefused(password: String, words: String) {
        replay.play(.type("zyxqwvutlovelace\t\(password)\t\(password)\t \t\r"), .wait(1))
        #expect(replay.screen.contains(words))
        #expect(!signup.signUp.isEnabled)
        #expect(accounts.created == [])
    }

    @Test func changingThePasswordRechecksItsRepeat() {
        replay.play("ada", theRest, .wait(1))
        #expect(signup.signUp.isEnabled)
        replay.play(.press(.backTab, times: 3), "!")
        #expect(replay.screen.contains("does not match"))
        #expect(!signup.signUp.isEnabled)
    }

    @Test func thePasswordIsTakenExactlyAsTyped() {
        replay.play(" ada \t plum Orb41 \t plum Orb41 \t \t\r", .wait(1))
        #expect(accounts.created == ["ada: plum Orb41 "])
    }

    @Test func theButtonIsDisabledDuringTheDebounce() {
        replay.play("admi", theRest, .wait(1), backToName, "n")
        #expect(!signup.signUp.isEnabled)
        replay.play("\t\t\t\t\r", .wait(5))
        #expect(accounts.created == [])
        #expect(signup.form.focusedControl === signup.username)
    }

    @Test func aSlowOldAnswerNeverOverwritesANewOne() {
        accounts.delays["grac"] = 3
        replay.play("grac", .wait(0.6), "e", .wait(5))
        #expect(accounts.lookups == ["grac", "grace"])
        #expect(replay.screen.contains("taken"))
    }

    @Test func typingALetterAndDeletingItBringsTheButtonBack() {
        replay.play("ada", theRest, .wait(1), backToName, "m", .press(.backspace), .wait(1))
        #expect(signup.signUp.isEnabled)
        #expect(accounts.lookups == ["ada"])
    }

    @Test func aFailedLookUpIsTriedAgainOnSubmitting() {
        accounts.isBroken = true
        replay.play("ada", theRest, .wait(1))
        #expect(replay.screen.contains("out of order"))
        accounts.isBroken = false
        replay.play("\r", .wait(1))
        #expect(signup.form.outcome == .submitted)
    }

    @Test func everyKeyAtOnceAndADoubleEnterMakeOneAccount() {
        replay.play("ada", theRest, "\r\r", .wait(0.51), "\r", .wait(1))
        #expect(accounts.created == ["ada:plum-Orb41"])
        #expect(signup.form.outcome == .submitted)
    }

    @Test func theDisabledButtonSaysWhyAndMovesToTheFault() {
        replay.play("ada\tplum-Orb41\tplum-Orb41\t\t", .wait(1), "\r")
        #expect(replay.screen.contains("I accept the terms: must be accepted"))
        #expect(signup.form.focusedControl === signup.terms)
    }
}
