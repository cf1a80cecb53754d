/// Asks a form's questions one to a line, for screen readers and `TERM=dumb`. It has no rules of its own:
/// it hands each answer to the field and reads out the verdict.
@MainActor final class PlainHost {
    /// What to type for no value, where an empty line would keep the default.
    private static let blank = "\"\""

    private let form: Form
    private let terminal: LineTerminal
    private var visited: Set<ObjectIdentifier> = []
    private var defaults: [ObjectIdentifier: String] = [:]
    private var spokenPage: Int?
    private var spokenBanner: Notice?

    init(_ form: Form) throws(FormError) {
        self.form = form
        terminal = try LineTerminal(for: form)
        form.clock.skipsTypingPauses = true
    }

    func run() async {
        if !form.title.isEmpty { terminal.say(form.title) }
        // Runs what is due at the start, such as labels that follow a publisher.
        await terminal.wait { true }
        while form.outcome == nil {
            if await askWhatIsOutstanding() { continue }
            await confirmAndSubmit()
        }
        terminal.close()
    }

    /// Goes through the form once, and returns whether it asked anything. An answer may reveal an earlier
    /// field, or put one at fault.
    private func askWhatIsOutstanding() async -> Bool {
        var hasAsked = false
        for (index, page) in form.pages.enumerated() {
            for view in page.views where !view.isHidden && form.outcome == nil {
                let isNew = visited.insert(ObjectIdentifier(view)).inserted
                guard let field = view.asField else {
                    if isNew { view.spokenText?.split(separator: "\n").forEach { terminal.say(String($0)) } }
                    continue
                }
                guard field.isEnabled, isNew || fault(of: field) != nil else { continue }
                if exchange(&spokenPage, with: index) != index, !page.title.isEmpty {
                    terminal.say(page.title)
                }
                if isNew && !field.help.isEmpty { terminal.say(field.help) }
                if !isNew, let fault = fault(of: field) { terminal.say("\(field.label): \(fault)") }
                hasAsked = true
                guard await ask(field) else { return true }
            }
        }
        return hasAsked
    }

    /// Returns false if an earlier field is to be asked again first.
    private func ask(_ field: Field) async -> Bool {
        let standard = defaults[ObjectIdentifier(field)] ?? field.answerText
        defaults[ObjectIdentifier(field)] = standard
        // A slip in the field that this one repeats would otherwise leave it refused for ever.
        let original = field.dependencies.first { $0.isSecret == field.isSecret }
        var wasRefused = false
        while let line = await prompt(prompt(for: field, default: standard), isSecret: field.isSecret) {
            if wasRefused, let original, line.isEmpty {
                visited.subtract([ObjectIdentifier(original), ObjectIdentifier(field)])
                return false
            }
            guard let fault = await give(line, to: field, default: standard) else { break }
            wasRefused = true
            terminal.say(
                "\(field.label): \(fault)"
                    + (original.map { " (an empty line goes back to \($0.label))" } ?? ""))
        }
        return true
    }

    /// Returns what is wrong with the answer.
    private func give(_ text: String, to field: Field, default standard: String) async
        -> String?
    {
        do {
            let clears = text == Self.blank && !standard.isEmpty && !field.isSecret
            if !text.isEmpty || field.answerText != standard {
                try field.accept(clears ? "" : text.isEmpty ? standard : text)
            }
        } catch {
            return error.description
        }
        if field.verdict.isFailed { field.recheck() }
        await terminal.wait { field.verdict != .pending }
        if case .valid(let note?) = field.verdict { terminal.say("\(field.label): \(note)") }
        return fault(of: field)
    }

    private func confirmAndSubmit() async {
        guard let line = await prompt("Submit? [Y/n] ") else { return }
        guard let answer = line.isEmpty ? true : Bool(answer: line) else {
            return terminal.say("Answer y or n.")
        }
        guard answer else { return form.cancel() }
        form.submission.request()
        await terminal.wait { [form] in form.submission.phase == .editing }
        if let notice = form.notice.take(), form.outcome == nil { terminal.say(notice.text) }
    }

    private func prompt(_ words: String, isSecret: Bool = false) async -> String? {
        guard form.outcome == nil else { return nil }
        if exchange(&spokenBanner, with: form.banner) != form.banner, let banner = form.banner {
            terminal.say(banner.text)
        }
        let line = await terminal.ask(words, isSecret: isSecret)
        if line == nil { form.cancel() }
        return line
    }

    private func prompt(for field: Field, default standard: String) -> String {
        let hint = field.answerHint.map { " (\($0))" } ?? ""
        let shown = standard.isEmpty ? "" : " [\(field.isSecret ? "hidden" : standard.truncated(to: 60))]"
        return "\(field.label)\(hint)\(shown): "
    }

    /// A rule that reads a field which has yet to be asked is not held against this one.
    private func fault(of field: Field) -> String? {
        let waits = field.dependencies.contains { !$0.isHidden && !visited.contains(ObjectIdentifier($0)) }
        return waits ? nil : field.verdict.fault
    }
}
