/// Which page is open, and which of its controls has the keys.
@MainActor final class Focus {
    private struct Place {
        let page: Int
        let index: Int
    }

    let nextButton = Button("Next")
    private(set) var page = 0
    private(set) var control: Control?
    private unowned let form: Form
    /// Each page's controls, without its button, and each control's place among them.
    private lazy var controls = form.pages.map { $0.views.compactMap { $0.asField ?? $0 as? Control } }
    private lazy var places = Dictionary(
        uniqueKeysWithValues: controls.enumerated().flatMap { page, controls in
            controls.enumerated().map { (ObjectIdentifier($1), Place(page: page, index: $0)) }
        })

    init(form: Form) {
        self.form = form
    }

    /// The pages that have something to show.
    var shownPages: [Int] { form.pages.indices.filter { $0 == page || hasContent($0) } }

    /// The open page's views, hidden ones too, and its button.
    var views: [View] { form.pages[page].views + [button] }

    /// Focuses the first control, once the form is on show and its events have subscribers.
    func start() {
        guard control == nil else { return }
        page = form.pages.indices.first(where: hasContent) ?? 0
        focus(firstControl)
    }

    func hasReached(_ field: Field) -> Bool { places[ObjectIdentifier(field)]?.page ?? 0 <= page }

    func move(to target: Control) {
        guard target.form === form, !target.isHidden else { return }
        page = places[ObjectIdentifier(target)]?.page ?? (target === nextButton ? page : shownPages.last ?? 0)
        focus(target)
    }

    /// Moves to the next or previous control, going round the page, or back from its first control.
    func step(forward: Bool) {
        let index = control.flatMap { places[ObjectIdentifier($0)]?.index }
        if forward {
            focus(
                index.map { controls[page][($0 + 1)...].first(where: \.canTakeFocus) ?? button }
                    ?? firstControl)
        } else if let previous = controls[page].prefix(index ?? .max).last(where: \.canTakeFocus) {
            focus(previous)
        } else if neighbour(forward: false) != nil {
            turnPage(forward: false)
        } else {
            focus(button)
        }
    }

    func turnPage(forward: Bool) {
        guard let target = neighbour(forward: forward) else { return }
        page = target
        focus(forward ? firstControl : controls[page].last(where: \.canTakeFocus) ?? button)
    }

    /// Moves on from a control that has been hidden or disabled, or whose page now ends otherwise.
    func mend() {
        guard let control else { return }
        if control === nextButton || control === form.submitButton {
            focus(button)
        } else if !control.canTakeFocus {
            step(forward: true)
        }
    }

    private var button: Button { neighbour(forward: true) == nil ? form.submitButton : nextButton }
    private var firstControl: Control { controls[page].first(where: \.canTakeFocus) ?? button }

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
