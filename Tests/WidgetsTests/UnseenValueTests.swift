import Testing
import Widgets

/// A value that changes after the user has asked to submit.
@MainActor struct UnseenValueTests {
    let env = TextField("Env")
    let host = TextField("Host")
    let replay: Replay

    init() {
        host.derivesDefault(dependingOn: [env]) { [env] clock in
            Result.Publisher(FormValue.string("db.\(env.value)")).delay(for: 1, scheduler: clock)
        }
        replay = Replay(Form("Deploy", [env, host]))
    }

    private func changeEnvOnceHostIsShown() {
        replay.play("test", .wait(2), .press(.control("u")), "prod")
    }

    @Test(
        arguments: [
            [.press(.control("s"))], ["\t", .press(.control("s"))], ["\r\r\r"], ["\r\r\r\r\r"],
        ] as [[Step]])
    func aSubmitIsCalledOffWhenAValueOnScreenIsReplaced(keys: [Step]) {
        changeEnvOnceHostIsShown()
        replay.play(keys + [.wait(2)])
        #expect(replay.form.outcome == nil)
        #expect(replay.screen.contains("Not submitted: Host has changed"))
        #expect(replay.screen.contains("db.prod"))
        replay.play(.press(.control("s")))
        #expect(replay.form.outcome == .submitted)
    }

    @Test func keysThatFollowTheWaitingOnesAtOnceDoNotSubmitEither() {
        changeEnvOnceHostIsShown()
        replay.play("\r\r")
        for _ in 0..<200 where host.value != "db.prod" { replay.play(.wait(.milliseconds(10))) }
        replay.play("\r")
        #expect(replay.form.outcome == nil)
        #expect(replay.screen.contains("Host has changed"))
    }

    @Test func aTapeIsTreatedAsAPersonIs() throws {
        try replay.play(Tape("Type test Sleep 2s Ctrl+U Type prod Ctrl+S Expect not submitted"))
        #expect(replay.screen.contains("Host has changed"))
    }

    @Test(arguments: [[.press(.control("s"))], ["\r\r\r"]] as [[Step]])
    func keysTypedThroughAFieldThatIsStillEmptySubmit(keys: [Step]) {
        replay.play(["prod"] + keys + [.wait(2)])
        #expect(host.value == "db.prod")
        #expect(replay.form.outcome == .submitted)
    }

    @Test func aValueThatComesBackTheSameIsSubmitted() {
        replay.play("test", .wait(2), .press(.backspace), "t", .press(.control("s")), .wait(2))
        #expect(replay.form.outcome == .submitted)
    }

    @Test(arguments: [(false, "Port has changed"), (true, "the form has changed")])
    func aFieldThatComesOrGoesCallsOffTheSubmit(hides: Bool, words: String) {
        let port = TextField("Port", text: "22")
        replay.form.pages[0].append(port)
        port.isHidden = !hides
        replay.play("prod", .press(.control("s")))
        port.isHidden = hides
        replay.play(.wait(2))
        #expect(replay.form.outcome == nil)
        #expect(replay.screen.contains("Not submitted: \(words)"))
        replay.play(.press(.control("s")))
        #expect(replay.form.outcome == .submitted)
    }

    @Test func aFieldThatIsAddedSaysWhyNothingWasSubmitted() {
        replay.play("prod", .press(.control("s")))
        replay.form.pages[0].append(TextField("Port"))
        replay.play(.wait(2))
        #expect(replay.form.outcome == nil)
        #expect(replay.screen.contains("Not submitted: the form has changed"))
    }

    @Test func aLabelThatComesOrGoesCallsNothingOff() {
        let label = Label("Looking…")
        replay.form.pages[0].append(label)
        replay.play("prod", .press(.control("s")))
        label.isHidden = true
        replay.play(.wait(2))
        #expect(replay.form.outcome == .submitted)
    }

    @Test func anUnattendedSubmitGoesThrough() {
        changeEnvOnceHostIsShown()
        replay.submit()
        #expect(host.value == "db.prod")
        #expect(replay.form.outcome == .submitted)
    }

    @Test func aWriteInCodeSaysWhyAndTheUsersOwnEditDoesNot() {
        replay.play(.press(.control("s")), "a")
        #expect(!replay.screen.contains("has changed"))
        replay.play(.press(.control("s")))
        env.value = "b"
        #expect(replay.screen.contains("Env has changed"))
    }

    @Test(arguments: ["own", .paste("own")] as [Step])
    func whatIsTypedInAnEmptyFieldIsNotAddedToADefaultThatComesLater(typing: Step) {
        replay.play("prod\t", typing)
        #expect(replay.screen.contains("own"))
        replay.play(.wait(2), .press(.control("s")))
        #expect(host.value == "own")
        #expect(replay.form.outcome == .submitted)
    }
}
