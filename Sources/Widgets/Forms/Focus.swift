/// Which page is open, and which of its controls has the keys.
@MainActor final class Focus {
    let nextButton = Button("Next")
    private(set) var page = 0
    private(set) var control: Control?
    private unowned let form: Form
    private lazy var pageOfView = Dictionary(
        uniqueKeysWithValues: form.pages.enumerated().flatMap { index, page in
            page.views.map { (ObjectIdentifier($0), index) }
        })

    init(form: Form) {
        self.form = form
    }

    /// The pages that have something to show.
    var shownPages: [Int] { form.pages.indices.filter { $0 == page || hasContent($0) } }

    /// The open page's views, hidden ones too, and its button.
    var views: [View] {
        form.pages[page].views + [neighbour(forward: true) == nil ? form.submitButton : nextButton]
    }

    /// Focuses the first control, once the form is on show and its events have subscribers.
    func start() {
        guard control == nil else { return }
        page = form.pages.indices.first(where: hasContent) ?? 0
        controls.first(where: \.canTakeFocus).map(focus)
    }

    func hasReached(_ field: Field) -> Bool { pageOfView[ObjectIdentifier(field)] ?? 0 <= page }

    func move(to target: Control) {
        guard target.form === form, !target.isHidden else { return }
        page = pageOfView[ObjectIdentifier(target)] ?? (target === nextButton ? page : shownPages.last ?? 0)
        focus(target)
    }

    /// Moves to the next or previous control, going round the page, or back from its first control.
    func step(forward: Bool) {
        let order = forward ? controls : controls.reversed()
        if let next = order.drop(while: { $0 !== control }).dropFirst().first(where: \.canTakeFocus) {
            focus(next)
        } else if !forward && neighbour(forward: false) != nil {
            turnPage(forward: false)
        } else {
            order.first(where: \.canTakeFocus).map(focus)
        }
    }

    func turnPage(forward: Bool) {
        guard let target = neighbour(forward: forward) else { return }
        page = target
        let candidates = controls.filter(\.canTakeFocus)
        ((forward ? candidates.first : candidates.dropLast().last) ?? candidates.last).map(focus)
    }

    /// Moves on from a control that has been hidden or disabled, or whose page now ends otherwise.
    func mend() {
        guard let control else { return }
        if control === nextButton || control === form.submitButton {
            controls.last.map(focus)
        } else if !control.canTakeFocus {
            step(forward: true)
        }
    }

    private var controls: [Control] { views.compactMap { $0 as? Control } }

    private func hasContent(_ index: Int) -> Bool { form.pages[index].views.contains { !$0.isHidden } }

    private func neighbour(forward: Bool) -> Int? {
        forward ? (page + 1..<form.pages.count).first(where: hasContent) : (0..<page).last(where: hasContent)
    }

    private func focus(_ target: Control) {
        guard target !== control else { return }
        exchange(&control, with: target)?.isFocused = false
        control?.isFocused = true
        form.renderer.followsFocus = true
        form.setNeedsDisplay()
    }
}
