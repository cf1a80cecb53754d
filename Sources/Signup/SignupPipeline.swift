import Widgets

extension SignupForm {
    /// The idea of the whole project: streams in, one `isEnabled` out.
    func connectButton(accounts: any Accounts, pause: TimeSpan) {
        // An answer names the text that it judged, so from any edit until its own answer a name is pending.
        username.check(through: { names, clock in
            names
                .debounce(for: pause, scheduler: clock.typing)
                .compactMap { $0 }
                .removeDuplicates()
                .map { $0.answered(by: accounts.availability) }
                .switchToLatest()
        })

        let passwordsPass = password.$verdict
            .combineLatest(repeatedPassword.$verdict) { $0.isValid && $1.isValid }

        form.keep(
            Publishers.CombineLatest4(username.$verdict, passwordsPass, terms.$value, accounts.status)
                .map { name, passwordsPass, accepted, status in
                    name.isValid && passwordsPass && accepted && status.isOpen
                }
                .removeDuplicates()
                .assign(to: \.isEnabled, on: signUp))
    }
}
