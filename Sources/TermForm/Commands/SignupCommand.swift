import Signup
import Widgets

/// `termform signup`.
@MainActor struct SignupCommand {
    let invocation: Invocation

    func run() async throws {
        try Output.requireOpen()
        let clock = FormClock()
        let pause = try pause()
        let signup = SignupForm(accounts: try accounts(on: clock), pause: pause, clock: clock)
        let presenter = Presenter(invocation: invocation)
        guard let name = try await presenter.present(signup.form, result: { signup.username.value }) else {
            return
        }
        // A valid name has no character that JSON would need escaped.
        let result =
            Output.isTerminal ? "Welcome, \(name)! Your account is ready." : #"{"username":"\#(name)"}"#
        try Presenter.printOnce(Output.line(Array(result.utf8)), after: "the account \(name) was created")
    }

    private func pause() throws(Failure) -> TimeSpan {
        guard let milliseconds = Int(invocation[.debounce] ?? "500"), (0...60_000).contains(milliseconds)
        else {
            throw invocation.usage("--debounce takes a whole number of milliseconds from 0 to 60000")
        }
        return .milliseconds(milliseconds)
    }

    private func accounts(on clock: FormClock) throws(Refusal) -> any Accounts {
        if let address = invocation[.api] { return try RemoteAccounts(at: address, clock: clock) }
        if invocation.has(.replay) && !invocation.has(.db) {
            return LocalAccounts(AccountStore(path: nil), clock: clock)
        }
        let path = try AccountFile.path(named: invocation[.db])
        try AccountFile.prepare(path, makingFolders: !invocation.has(.db))
        return LocalAccounts(AccountStore(path: path), clock: clock)
    }
}
