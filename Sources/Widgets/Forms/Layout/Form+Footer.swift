extension Form {
    var hasMessage: Bool { isConfirmingCancel || notice != nil || banner != nil }

    /// The lines under the frame, the most urgent first: messages, then as many key hints as fit.
    func footer(width: Int) -> [Notice] {
        let lines =
            hasMessage
            ? messages.flatMap { message in message.text.wrapped(to: width).map { Notice($0, message.role) } }
            : []
        return lines + [Notice(hintLine(width: width), .quiet)]
    }

    private var messages: [Notice] {
        guard isConfirmingCancel else {
            return [notice, notice?.text == banner?.text ? nil : banner].compactMap { $0 }
        }
        let question =
            submission.phase == .sending
            ? "Still submitting, and it may go through. Esc again to leave anyway."
            : "Discard what you entered? Esc again to discard, any other key to go on."
        return [Notice(question, .pending)]
    }

    private func hintLine(width: Int) -> String {
        var line = ""
        for hint in (focusedControl?.keyHints ?? []) + ["Tab next", "Esc cancel", "Shift-Tab back"] {
            let longer = line.isEmpty ? hint : line + "   " + hint
            if longer.utf8.count <= width || longer.displayWidth <= width { line = longer }
        }
        return line
    }
}
