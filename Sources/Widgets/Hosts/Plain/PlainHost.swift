/// Asks a form's questions one to a line, for screen readers and `TERM=dumb`. It has no rules of its own:
/// it hands each answer to the model and reads out the verdict.
@MainActor final class PlainHost {
    private let form: Form
    private let conversation: Conversation
    private let agenda: PlainAgenda
    private var spokenPage: Int?

    init(_ form: Form) throws(FormError) {
        self.form = form
        conversation = try Conversation(about: form)
        agenda = PlainAgenda(pages: form.pages)
    }

    private var terminal: LineTerminal { conversation.terminal }

    func run() async throws(FormError) {
        form.tree.skipTypingPauses(true)
        form.onChange = agenda.note
        defer {
            form.tree.skipTypingPauses(false)
            form.onChange = { _ in }
            terminal.close()
        }
        terminal.open()
        if !form.title.isEmpty { terminal.say(form.title) }
        // Runs what is due at the start, such as labels that follow a publisher.
        await terminal.wait { true }
        while form.outcome == nil {
            if let item = agenda.next() {
                await attend(to: item)
            } else if form.tree.isAwaitingAnswers {
                await terminal.wait(saying: "Checking the answers.") { [tree = form.tree] in
                    !tree.isAwaitingAnswers
                }
            } else if let locked = form.fields.first(where: { !$0.isEnabled && $0.fault != nil }) {
                form.cancel()
                throw .locked("\(locked.label): \(locked.fault ?? "")")
            } else if !agenda.reopenChangedAnswers() {
                await confirmAndSubmit()
            }
        }
    }

    private func attend(to item: PlainAgenda.Item) async {
        guard let field = item.view.asField else {
            if !exchange(&item.isVisited, with: true) { await present(item) }
            return
        }
        guard await loadSources(of: field) else { return agenda.postpone(item) }
        item.reopenIfChanged()
        let isNew = !exchange(&item.isVisited, with: true)
        let hasChanged = exchange(&item.hasChanged, with: false)
        let change = hasChanged ? "\(field.spokenName) has changed, and is now \(field.spokenAnswer)" : ""
        guard field.isEnabled else { return hasChanged ? conversation.say(change) : () }
        let isDue = isNew && !field.isAnsweredAhead
        let fault = isDue ? nil : agenda.fault(of: field)
        guard isDue || hasChanged || fault != nil else { return }
        announcePage(of: item)
        if hasChanged {
            conversation.askAgain(because: [change])
        } else if let fault {
            conversation.refuse("\(field.spokenName): \(fault)")
        }
        var question = PlainQuestion(field, item: item, agenda: agenda, conversation: conversation)
        await question.ask(withHelp: isNew && !hasChanged, isExpected: isDue && !hasChanged)
    }

    /// Waits for a field's options and its default. Returns false if they follow a field that comes after it.
    private func loadSources(of field: Field) async -> Bool {
        if let list = field.asList {
            await terminal.wait(saying: "Loading the options for \(field.spokenName).") {
                [tree = form.tree] in
                list.optionsState == .ready || !tree.isAwaitingAnswers
            }
            if case .waiting = list.optionsState { return false }
        }
        let node = field.fieldNode
        guard node.isAwaitingDefault else { return true }
        await terminal.wait(saying: "Loading the default for \(field.spokenName).") {
            !node.isAwaitingDefault || !node.isAwaitingAnswer
        }
        return !node.isAwaitingDefault
    }

    /// Reads out a view that is not a field, or asks a button's question.
    private func present(_ item: PlainAgenda.Item) async {
        if let button = item.view as? Button, !button.isDestructive, let question = button.question {
            guard button.isEnabled else { return }
            announcePage(of: item)
            guard await conversation.isYes("\(question()) (y or n, default no): ", byDefault: false) == true
            else { return }
            button.sendActions(for: .pressed)
            agenda.repeatQuestion(of: item)
        } else if let text = item.view.spokenText {
            announcePage(of: item)
            for line in text.split(separator: "\n") { terminal.say(String(line)) }
        }
    }

    private func announcePage(of item: PlainAgenda.Item) {
        guard let page = form.pages.page(of: item.view), exchange(&spokenPage, with: page) != page else {
            return
        }
        let (title, count) = (form.pages[page].title, form.pages.count)
        if count > 1 || !title.isEmpty { conversation.say("Page \(page + 1) of \(count)", title) }
    }

    private func confirmAndSubmit() async {
        guard !form.isQuestion else { return await submit() }
        // Programs wait for this very prompt, so its default is put in words on a line of its own.
        conversation.say("The default is yes, to submit", "No lets you change an answer")
        switch await conversation.isYes("Submit? [Y/n] ", byDefault: true) {
        case true?: await submit()
        case false?: await PlainReview(pages: form.pages, agenda: agenda, conversation: conversation).ask()
        case nil: break
        }
    }

    private func submit() async {
        let submission = form.tree.submission
        let isPermitted = submission.isPermitted
        defer { submission.isPermitted = isPermitted }
        // An answer can change up to the last moment, so the gate itself looks.
        var hasChanges = false
        submission.isPermitted = { [agenda] in
            hasChanges = agenda.reopenChangedAnswers()
            return !hasChanges && isPermitted()
        }
        submission.request()
        await terminal.wait(saying: "Submitting.") { submission.phase == .editing }
        if let notice = form.notice.take(), form.outcome == nil, !hasChanges {
            conversation.askAgain(because: ["There is a problem", notice.text])
        }
        agenda.reviewAll()
    }
}
