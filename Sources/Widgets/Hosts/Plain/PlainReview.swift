/// Reads out a form's answers, and asks which one to change.
@MainActor struct PlainReview {
    let pages: [Page]
    let agenda: PlainAgenda
    let conversation: Conversation

    func ask() async {
        let controls = pages.flatMap { $0.outline }.compactMap { $0.view.asControl }.filter {
            $0.isShown && $0.isEnabled && ($0.asField != nil || ($0 as? Button)?.question != nil)
        }
        let options = controls.enumerated().map { index, control in
            guard let field = control.asField else {
                return Choice(index + 1, label: (control as? Button)?.question?())
            }
            return Choice(index + 1, label: field.spokenName, description: field.spokenAnswer)
        }
        var list = NumberedList(Select("", options: options), rows: conversation.terminal.rows)
        conversation.say("Your answers")
        list.nextPage().forEach(conversation.terminal.say)
        while let line = await conversation.ask("Change which answer? (Ctrl-D cancels the form): ")?.text,
            !line.isBlank
        {
            switch list.read(line) {
            case .chosen(let indices):
                conversation.terminal.say("Chosen: \(options[indices[0]].label)")
                return change(controls[indices[0]])
            case .listing(let lines): lines.forEach(conversation.terminal.say)
            case .refused(let reason): conversation.refuse(reason)
            }
        }
    }

    private func change(_ control: Control) {
        control.asField?.isAnsweredAhead = false
        guard let button = control as? Button else { return agenda.changeAnswer(of: control.node) }
        button.sendActions(for: .pressed)
    }
}
