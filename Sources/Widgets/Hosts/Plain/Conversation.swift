/// The shapes of what plain mode says, so that a listener can tell a refusal from a question by its first words.
@MainActor final class Conversation {
    let terminal: LineTerminal
    private let form: Form
    private var spokenBanner: Notice?

    init(about form: Form) throws(FormError) {
        self.form = form
        terminal = try LineTerminal(for: form)
    }

    func say(_ sentences: String...) {
        terminal.say(Self.line(of: sentences))
    }

    func refuse(_ sentences: String...) {
        askAgain(because: ["Not accepted"] + sentences)
    }

    /// Says that the next question is not the one that the person expects. Speech lags, and a bell does not.
    func askAgain(because sentences: [String]) {
        terminal.ringBell()
        terminal.interrupt(with: [Self.line(of: sentences + ["Asking again"])])
    }

    /// Returns `nil` once the form has ended. `guardsPassword` says that this question follows a refusal, in
    /// the place where a password was expected.
    func ask(_ words: String, isSecret: Bool = false, guardsPassword: Bool = false) async -> TypedLine? {
        while form.outcome == nil {
            if exchange(&spokenBanner, with: form.banner) != form.banner, let banner = form.banner {
                terminal.say(banner.text)
            }
            switch await terminal.ask(words, isSecret: isSecret, guardsPassword: guardsPassword) {
            case .line(let line): return line
            case .tooSoon: refuse("That came too soon after the refusal, and may have been a password")
            case .ended:
                form.cancel()
                return nil
            }
        }
        return nil
    }

    /// Returns `nil` once the form has ended.
    func isYes(_ question: String, byDefault: Bool) async -> Bool? {
        while let line = await ask(question)?.text {
            if let answer = line.isEmpty ? byDefault : Bool(answer: line) { return answer }
            refuse("Answer y or n")
        }
        return nil
    }

    private static func line(of sentences: [String]) -> String {
        sentences.compactMap { words in words.last.map { ".?!:…".contains($0) ? words : words + "." } }
            .joined(separator: " ")
    }
}
