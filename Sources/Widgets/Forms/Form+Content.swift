extension Form {
    /// What a terminal would show now, with passwords masked.
    package var maskedScreen: Screen { renderer.render(content, masksSecrets: true) }

    var content: FormContent {
        tree.reclaimNodes()
        // Checks start only when typing pauses, and a key should cost no more to draw than itself.
        let frames: [Character] = ["◐", "◓", "◑", "◒"]
        context.spinner = isBusy ? frames[clock.now.elapsed.magnitude / Self.spinnerFrame.magnitude % 4] : "…"
        return FormContent(
            size: size, heading: heading, placements: focus.placements,
            button: isQuestion ? nil : focus.button, isInline: isInline, panes: panes,
            messages: messages,
            keyHints: keyHints)
    }

    static let spinnerFrame = TimeSpan.milliseconds(120)

    /// Whether the user is left waiting for work that is under way.
    var isBusy: Bool { tree.submission.phase != .editing || tree.isAwaitingAnswers && !isTyping }

    /// The control's own hints, and then those for the keys that it leaves to the form.
    private var keyHints: [String] {
        if isConfirmingCancel { return [] }
        if tree.submission.phase == .sending { return ["Esc leave"] }
        if isAnswered { return [focusedControl?.takesEscape == true ? "Ctrl-C cancel" : "Esc cancel"] }
        let own = focusedControl?.keyHints ?? []
        let isEnterFree =
            !own.contains { $0.hasPrefix("Enter") } && focusedControl?.asField?.fieldNode.draft.fault == nil
        let escape = focusedControl?.takesEscape == true ? [] : ["Esc cancel"]
        if isQuestion {
            return own
                + (isEnterFree ? ["Enter submit"] : focusedControl is TextArea ? ["Ctrl-S submit"] : [])
                + escape
        }
        let next = isEnterFree ? ["Enter next"] : own.contains { $0.hasPrefix("Tab") } ? [] : ["Tab next"]
        return own + next + ["Ctrl-S submit"]
            + escape + ["Shift-Tab back"]
    }

    private var heading: String {
        guard pages.count > 1 else { return title }
        let shown = focus.shownPages
        let place = "\((shown.firstIndex(of: focus.page) ?? 0) + 1)/\(shown.count)"
        return [title, pages[focus.page].title, place].filter { !$0.isEmpty }.joined(separator: " · ")
    }

    private var messages: [Notice] {
        guard isConfirmingCancel else {
            guard notice != nil || banner != nil else { return [] }
            let isWorking = tree.submission.phase != .editing
            let first = notice.map { isWorking ? Notice("\(context.spinner) \($0.text)", $0.role) : $0 }
            return [first, notice?.text == banner?.text ? nil : banner].compactMap { $0 }
        }
        let question =
            tree.submission.phase == .sending
            ? "Still submitting, and it may go through. Esc again to leave anyway."
            : "Discard what you entered? Esc again to discard, any other key to go on."
        return [Notice(question, .pending)]
    }
}
