import Widgets

/// The signup's controls, and what submitting them does.
@MainActor package struct SignupForm {
    package let username = TextField("Username", trimsSpaces: true, rules: [.username])
    let password = TextField("Password", isSecure: true)
    let repeatedPassword = TextField("Repeat password", isSecure: true)
    let terms = Switch("I accept the terms", rules: [.required.message("must be accepted")])
    let signUp = Button("Sign up")
    package let form: Form

    package init(accounts: any Accounts, pause: TimeSpan = .milliseconds(500), clock: FormClock) {
        let meter = StrengthMeter(password: password, username: username)
        username.placeholder = "letters, digits, _ . or -"
        password.placeholder = "9 characters or more"
        repeatedPassword.placeholder = "the same again"
        password.rules = [.required, .minLength(9), .hashable, meter.rule]
        repeatedPassword.rules = [.required, .equals(password).message("does not match")]

        let views = [username, password, meter.bar, repeatedPassword, terms]
        form = Form("Create your account", submitButton: signUp, clock: clock, pages: [Page(views)])
        connectButton(accounts: accounts, pause: pause)
        createOnSubmit(in: accounts, clock: clock)
        report(accounts.status)
    }

    /// Says how the service is, and tries a failed look-up again whenever it is heard to be open.
    private func report(_ statuses: AnyPublisher<ServiceStatus, Never>) {
        let watching = statuses.sink { [weak form, username, signUp] status in
            let banner = status.message.map { Notice($0, status.isOpen ? .plain : .invalid) }
            if form?.notice?.text == signUp.disabledReason { form?.notice = nil }
            form?.banner = banner
            signUp.disabledReason = banner?.text ?? "Waiting for the server."
            if status.isOpen && username.verdict.isFailed { username.recheck() }
        }
        form.keep(watching)
    }

    private func createOnSubmit(in accounts: any Accounts, clock: FormClock) {
        form.onSubmit { [username, password] in
            let name = username.value
            return accounts.create(username: name, password: password.value).receive(on: clock).map {
                creation -> Verdict in
                switch creation {
                case .created: return .valid
                case .failed(let reason): return .failed(reason)
                case .taken(let perhapsByUs):
                    username.refuse(name, because: "taken")
                    let ending =
                        perhapsByUs
                        ? "is now taken, most likely by your earlier try."
                        : "was taken a moment ago. Choose another."
                    return .invalid("The name \(name) \(ending)")
                }
            }
        }
    }
}
