import Testing
import Widgets

/// What a form says when a message and a password have something in common.
@MainActor struct SecretMessageTests {
    struct ServerError: Error {
        let body: String
    }

    let password = TextField("Password", isSecure: true)
    let form: Form

    init() {
        password.value = "plum-Mountain41"
        form = Form("Secret", [password])
    }

    @Test(arguments: [
        ("The account may exist.", "The account may exist."),
        ("Saved PLUM-mountain41, perhaps.", "The reply is not shown, as it quotes a password."),
    ])
    func onlyAWholePasswordHidesTheProgramsWords(reason: String, shown: String) async {
        form.onSubmit(reading: { reason }, { reason, _ in throw Refusal(reason) })
        await Replay(form).submit()
        #expect(form.notice?.text == shown)
    }

    @Test(arguments: [true, false]) func aPartOfAPasswordHidesAnErrorFromElsewhere(isCheck: Bool) async {
        let error = ServerError(body: "bad plum-Mou…")
        if isCheck {
            password.check { _ async throws -> Verdict in throw error }
        } else {
            form.onSubmit(reading: { error }, { error, _ in throw error })
        }
        await Replay(form).submit()
        #expect(form.notice?.text.hasSuffix("an error is not shown, as it may quote a password") == true)
    }
}
