/// Asks for one field until it has an answer that passes.
@MainActor struct PlainQuestion {
    /// What to type for no value, where an empty line would keep the default.
    private static let blank = "\"\""

    private let field: Field
    private let item: PlainAgenda.Item
    private let agenda: PlainAgenda
    private let conversation: Conversation
    private let name: String
    private let standard: PlainAgenda.Default
    private var list: NumberedList?

    init(_ field: Field, item: PlainAgenda.Item, agenda: PlainAgenda, conversation: Conversation) {
        (self.field, self.item, self.agenda, self.conversation) = (field, item, agenda, conversation)
        name = field.spokenName
        standard = item.defaultAnswer(of: field)
        list = field.asList.map { NumberedList($0, rows: conversation.terminal.rows) }
    }

    /// `isExpected` is false if the person has just been told that the question is asked again.
    mutating func ask(withHelp: Bool, isExpected: Bool) async {
        introduce(help: withHelp ? field.help : "")
        // A slip in the field that this one reads would otherwise leave it refused for ever.
        let original = field.fieldNode.dependencies.first {
            $0.isSecret == field.isSecret && $0.isShown && $0.isEnabled.wrappedValue
        }
        var (isExpected, wasRefused) = (isExpected, false)
        while field.isShown, let line = await answer(isExpected: isExpected) {
            if wasRefused, let original, line.text.isEmpty {
                return agenda.repeatQuestions([original, field.node])
            }
            isExpected = list != nil && line.text == NumberedList.more
            let refusal: String?
            let namesOptions =
                !line.text.isBlank && line.text != Self.blank && field.asList?.optionsState == .ready
            switch namesOptions ? list?.read(line.text) : nil {
            case .listing(let lines):
                conversation.terminal.interrupt(with: lines)
                continue
            case .refused(let reason): refusal = reason
            case .chosen(let indices):
                choose(indices)
                refusal = nil
            case nil: refusal = give(line)
            }
            item.noteAnswer(of: field)
            let fault = if let refusal { refusal } else { await verdict() }
            guard let fault else { return }
            wasRefused = true
            let noAnswer = field is TextArea ? "A full stop alone" : "An empty line"
            conversation.refuse(
                "\(name): \(fault)", original.map { "\(noAnswer) goes back to \($0.label)" } ?? "")
        }
    }

    private var prompt: String {
        let hints = [list?.hint ?? field.fieldNode.hint] + field.ruleHints + [standard.spoken]
        let details = hints.compactMap { $0 }.joined(separator: ", ")
        return details.isEmpty ? "\(name): " : "\(name) (\(details)): "
    }

    /// Says what does not fit in the prompt, with the question first.
    private mutating func introduce(help: String) {
        let heading = field.label.isEmpty ? "" : name
        if case .failed(let reason)? = field.asList?.optionsState {
            conversation.terminal.interrupt(with: ["\(name) has no options: \(reason)"])
            if !help.isEmpty { conversation.say(help) }
        } else if let size = list?.size {
            conversation.say(heading, help, size)
            list?.nextPage().forEach(conversation.terminal.say)
        } else if field is TextArea {
            let ways = "A full stop alone keeps the default; two double quotes on the line before it clear it"
            conversation.say(
                heading, help, "End with a line of just a full stop", standard.text.isEmpty ? "" : ways)
        } else if !help.isEmpty {
            conversation.say(heading, help)
        }
    }

    private func answer(isExpected: Bool) async -> TypedLine? {
        let guardsPassword = !isExpected && !field.isSecret && agenda.nextNewField?.isSecret == true
        guard
            let line = await conversation.ask(
                prompt, isSecret: field.isSecret, guardsPassword: guardsPassword)
        else { return nil }
        return field is TextArea ? await text(startingWith: line) : line
    }

    /// Nothing but the full stop ends a text, or the rest of a paste would go to whoever reads next.
    private func text(startingWith first: TypedLine) async -> TypedLine? {
        let nothing = TypedLine(isSecret: false, echoes: false)
        guard first.text != "." else { return nothing }
        if first.text.isEmpty || first.text == Self.blank {
            conversation.say("Still reading, until a line of just a full stop")
        }
        var whole = first
        while let line = await conversation.ask("") {
            guard line.text != "." else { return whole.text.isBlank && !whole.isTooLong ? nothing : whole }
            whole.append(line)
        }
        return nil
    }

    /// A number or a part of a name may not mean what the person thinks, so the choice is spoken back.
    private func choose(_ indices: [Int]) {
        field.asList?.choose(indices: indices)
        conversation.terminal.say(
            "Chosen: \(field.isEmpty ? "nothing" : field.answerText.abbreviated(to: 1000))")
    }

    /// Returns why the answer cannot be read.
    private func give(_ line: TypedLine) -> String? {
        guard !line.isTooLong else { return Limits.fieldRefusal.description }
        do {
            if !line.text.isEmpty {
                try accept(line.text == Self.blank ? "" : line.text)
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

    /// A subscriber may write another value over the one that was typed.
    private func accept(_ text: String) throws(Refusal) {
        try field.accept(text)
        guard let meant = try? field.fieldNode.reading(of: .string(text)), meant != field.node.data else {
            return
        }
        conversation.terminal.say("Taken as: \(field.spokenAnswer)")
    }

    /// Waits for the field's check, and returns what is wrong.
    private func verdict() async -> String? {
        if field.verdict.isFailed { field.recheck() }
        await conversation.terminal.wait(saying: "Checking \(name).") { [field] in
            !field.fieldNode.isAwaitingAnswer
        }
        if case .valid(let note) = field.verdict {
            let remarks = [field.gloss, note].compactMap { $0 }.joined(separator: ", ")
            if !remarks.isEmpty {
                conversation.terminal.say("\(name) accepted: \(remarks)")
            } else if field.isSecret {
                // There was no echo to show that anything was typed.
                conversation.say("\(name) accepted" + (field.isEmpty ? ", empty" : ""))
            }
        }
        return agenda.fault(of: field)
    }
}
