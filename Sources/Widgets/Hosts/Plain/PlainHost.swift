/// Asks a form's questions one to a line, for screen readers and `TERM=dumb`. It has no rules of its own:
/// it hands each answer to the model and reads out the verdict.
@MainActor final class PlainHost {
    /// What to type for no value, where an empty line would keep the default.
    private static let blank = "\"\""

    private let form: Form
    private let terminal: LineTerminal
    private let agenda: PlainAgenda
    private var spokenPage: Int?
    private var spokenBanner: Notice?

    init(_ form: Form) throws(FormError) {
        self.form = form
        terminal = try LineTerminal(for: form)
        agenda = PlainAgenda(pages: form.pages)
    }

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
                await terminal.wait { [tree = form.tree] in !tree.isAwaitingAnswers }
            } else if let locked = form.fields.first(where: { !$0.isEnabled && $0.fault != nil }) {
                form.cancel()
                throw .locked("\(locked.label): \(locked.fault ?? "")")
            } else {
                await confirmAndSubmit()
            }
        }
    }

    private func attend(to item: PlainAgenda.Item) async {
        if let list = item.view.asField?.asList {
            await terminal.wait { [tree = form.tree] in list.optionsState == .ready || !tree.isAwaitingAnswers
            }
            // Its options follow a field that comes after it.
            if case .waiting = list.optionsState { return agenda.postpone(item) }
        }
        if let node = item.view.asField?.fieldNode, node.isAwaitingDefault {
            await terminal.wait { !node.isAwaitingDefault || !node.isAwaitingAnswer }
            if node.isAwaitingDefault { return agenda.postpone(item) }
        }
        let isNew = !exchange(&item.isVisited, with: true)
        if isNew, let button = item.view as? Button, !button.isDestructive, let question = button.question {
            guard button.isEnabled, await isYes(question() + " [y/N] ", byDefault: false) == true else {
                return
            }
            button.sendActions(for: .pressed)
            return agenda.repeatQuestions([button.node])
        }
        guard let field = item.view.asField else {
            if isNew { item.view.spokenText?.split(separator: "\n").forEach { terminal.say(String($0)) } }
            return
        }
        guard field.isEnabled, isNew && !field.isAnsweredAhead || fault(of: field) != nil else { return }
        if exchange(&spokenPage, with: item.page) != item.page, !form.pages[item.page].title.isEmpty {
            terminal.say(form.pages[item.page].title)
        }
        if isNew && !field.help.isEmpty { terminal.say(field.help) }
        if !isNew || field.isAnsweredAhead, let fault = fault(of: field) {
            terminal.refuse("\(field.label): \(fault)")
        }
        await ask(field, default: item.defaultAnswer())
    }

    private func ask(_ field: Field, default standard: PlainAgenda.Default) async {
        // A slip in the field that this one reads would otherwise leave it refused for ever.
        let original = field.fieldNode.dependencies.first {
            $0.isSecret == field.isSecret && $0.isShown && $0.isEnabled.wrappedValue
        }
        var list = field.asList.map { NumberedList($0, rows: terminal.rows) }
        if case .failed(let reason)? = field.asList?.optionsState {
            terminal.refuse("\(field.label): no options: \(reason)")
        } else {
            list?.nextPage().forEach(terminal.say)
        }
        let words = prompt(
            for: field,
            hint: list?.hint ?? (field is TextArea ? "end with a line of just ." : field.fieldNode.hint),
            default: standard.text)
        var wasRefused = false
        while field.isShown, let line = await answer(to: words, for: field) {
            if wasRefused, let original, line.text.isEmpty {
                return agenda.repeatQuestions([original, field.node])
            }
            let refusal: String?
            let namesOptions =
                !line.text.isBlank && line.text != Self.blank && field.asList?.optionsState == .ready
            switch namesOptions ? list?.read(line.text) : nil {
            case .listing(let lines):
                terminal.refuse(lines[0])
                lines.dropFirst().forEach(terminal.say)
                continue
            case .refused(let reason): refusal = reason
            case .chosen(let indices):
                field.asList?.choose(indices: indices)
                refusal = nil
            case nil: refusal = give(line, to: field, default: standard)
            }
            let fault = if let refusal { refusal } else { await verdict(on: field) }
            guard let fault else { return }
            wasRefused = true
            let way = original.map { " (an empty line goes back to \($0.label))" } ?? ""
            terminal.refuse("\(field.label): \(fault)\(way)")
        }
    }

    /// One line or, for a text area, lines up to one that is just a full stop.
    private func answer(to words: String, for field: Field) async -> TypedLine? {
        guard var whole = await prompt(words, isSecret: field.isSecret) else { return nil }
        guard field is TextArea, !whole.text.isEmpty, whole.text != Self.blank else { return whole }
        guard whole.text != "." else { return TypedLine(isSecret: false, echoes: false) }
        while let line = await prompt("") {
            guard line.text != "." else { return whole }
            whole.append(line)
        }
        return nil
    }

    /// Returns why the answer cannot be read.
    private func give(_ line: TypedLine, to field: Field, default standard: PlainAgenda.Default) -> String? {
        guard !line.isTooLong else { return Limits.fieldRefusal.description }
        do {
            if !line.text.isEmpty {
                try field.accept(line.text == Self.blank ? "" : line.text)
            } else if field.answerText != standard.text {
                try field.fieldNode.accept(standard.answer)
            } else if field.fieldNode.refusal != nil {
                field.fieldNode.withdrawRefusal()
            }
            return nil
        } catch {
            return error.description
        }
    }

    /// Waits for the field's check, and returns what is wrong.
    private func verdict(on field: Field) async -> String? {
        if field.verdict.isFailed { field.recheck() }
        await terminal.wait { !field.fieldNode.isAwaitingAnswer }
        if field.verdict.isValid, let gloss = field.gloss { terminal.say("\(field.label): \(gloss)") }
        if case .valid(let note?) = field.verdict { terminal.say("\(field.label): \(note)") }
        return fault(of: field)
    }

    private func askWhichToChange() async {
        let controls = form.pages.flatMap { $0.outline }.compactMap { $0.view.asControl }.filter {
            $0.isShown && $0.isEnabled && ($0.asField != nil || ($0 as? Button)?.question != nil)
        }
        let options = controls.enumerated().map { index, control in
            guard let field = control.asField else {
                return Choice(index + 1, label: (control as? Button)?.question?())
            }
            let answer = field.isSecret && !field.isEmpty ? "hidden" : field.summary(width: 60)
            return Choice(index + 1, label: field.label, description: answer)
        }
        let menu = Select("", options: options)
        var list = NumberedList(menu, rows: terminal.rows)
        list.nextPage().forEach(terminal.say)
        while let line = await prompt("Change which answer? (Ctrl-D cancels the form): ")?.text, !line.isBlank
        {
            switch list.read(line) {
            case .chosen(let indices):
                let control = controls[indices[0]]
                control.asField?.isAnsweredAhead = false
                guard let button = control as? Button else { return agenda.changeAnswer(of: control.node) }
                return button.sendActions(for: .pressed)
            case .listing(let lines): lines.forEach(terminal.say)
            case .refused(let reason): terminal.refuse(reason)
            }
        }
    }

    /// Returns `nil` once the form has ended.
    private func isYes(_ question: String, byDefault: Bool) async -> Bool? {
        while let line = await prompt(question)?.text {
            if let answer = line.isEmpty ? byDefault : Bool(answer: line) { return answer }
            terminal.refuse("Answer y or n.")
        }
        return nil
    }

    private func confirmAndSubmit() async {
        guard let isConfirmed = form.isQuestion ? true : await isYes("Submit? [Y/n] ", byDefault: true) else {
            return
        }
        guard isConfirmed else { return await askWhichToChange() }
        form.tree.submission.request()
        await terminal.wait { [tree = form.tree] in tree.submission.phase == .editing }
        if let notice = form.notice.take(), form.outcome == nil { terminal.refuse(notice.text) }
        agenda.reviewAll()
    }

    private func prompt(_ words: String, isSecret: Bool = false) async -> TypedLine? {
        guard form.outcome == nil else { return nil }
        if exchange(&spokenBanner, with: form.banner) != form.banner, let banner = form.banner {
            terminal.say(banner.text)
        }
        let line = await terminal.ask(words, isSecret: isSecret)
        if line == nil { form.cancel() }
        return line
    }

    private func prompt(for field: Field, hint: String?, default standard: String) -> String {
        let hint = hint.map { " (\($0))" } ?? ""
        let shown = standard.isEmpty ? "" : " [\(field.isSecret ? "hidden" : standard.truncated(to: 60))]"
        return "\(field.label.isEmpty ? "Answer" : field.label)\(hint)\(shown): "
    }

    /// A rule that reads a field which has yet to be asked is not held against this one.
    private func fault(of field: Field) -> String? {
        guard field.fieldNode.dependencies.contains(where: agenda.isStillToBeAsked) else {
            return field.fault
        }
        agenda.reviewAtTheEnd(field.node)
        return nil
    }
}
