extension Form {
    /// What a terminal would show now, with passwords masked.
    package var maskedScreen: Screen { renderer.render(content, masksSecrets: true) }

    var content: FormContent {
        tree.reclaimNodes()
        return FormContent(
            size: size, heading: heading, placements: focus.placements, button: focus.button, panes: panes,
            messages: messages,
            keyHints: (focusedControl?.keyHints ?? []) + ["Tab next", "Esc cancel", "Shift-Tab back"])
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
            return [notice, notice?.text == banner?.text ? nil : banner].compactMap { $0 }
        }
        let question =
            tree.submission.phase == .sending
            ? "Still submitting, and it may go through. Esc again to leave anyway."
            : "Discard what you entered? Esc again to discard, any other key to go on."
        return [Notice(question, .pending)]
    }
}
