/// Which page is open, and which of its controls has the keys.
@MainActor final class Focus {
    private struct Place {
        let page: Int
        let index: Int
    }

    /// The pages' views as flat lists, which hold until views are added or removed.
    @MainActor private struct Outline {
        let placements: [[Placement]]
        let controls: [[Control]]
        private var places: [ObjectIdentifier: Place] = [:]

        init(_ pages: [Page]) {
            placements = pages.map { $0.outline }
            controls = placements.map { $0.compactMap { $0.view.asControl } }
            for (page, controls) in controls.enumerated() {
                for (index, control) in controls.enumerated() {
                    places[ObjectIdentifier(control)] = Place(page: page, index: index)
                }
            }
        }

        func place(of control: Control) -> Place? { places[ObjectIdentifier(control)] }
    }

    let nextButton = Button("Next")
    private(set) var page = 0
    private(set) var control: Control?
    var onMove: () -> Void = {}
    private let pages: [Page]
    private let submitButton: Button
    private var cachedOutline: Outline?
    /// The controls that came after the focused one before the last change of structure.
    private var successors: ArraySlice<Control>?

    init(pages: [Page], submitButton: Button) {
        self.pages = pages
        self.submitButton = submitButton
    }

    /// The pages that have something to show.
    var shownPages: [Int] { pages.indices.filter { $0 == page || hasContent($0) } }

    /// The open page's views, hidden ones too.
    var placements: [Placement] { outline.placements[page] }

    /// The button that ends the open page.
    var button: Button { neighbour(forward: true) == nil ? submitButton : nextButton }

    /// Focuses the first control, once the form is on show and its events have subscribers.
    func start() {
        page = pages.indices.first(where: hasContent) ?? 0
        focus(firstControl)
        claimControls()
    }

    func hasReached(_ control: Control) -> Bool { outline.place(of: control)?.page ?? 0 <= page }

    func move(to target: Control) {
        guard target.canTakeFocus else { return }
        if target === submitButton {
            page = shownPages.last ?? 0
        } else if target !== nextButton {
            guard let place = outline.place(of: target) else { return }
            page = place.page
        }
        focus(target === nextButton ? button : target)
    }

    /// Moves to the next or previous control, going round the page, or back from its first control.
    func step(forward: Bool, by key: Key = .enter) {
        let isStop = { (control: Control) in control.canTakeFocus && !control.isPassedOver(by: key) }
        let (controls, index) = (outline.controls[page], control.flatMap(outline.place)?.index)
        if forward {
            focus(index.map { controls[($0 + 1)...].first(where: isStop) ?? button } ?? firstControl)
        } else if let previous = controls.prefix(index ?? .max).last(where: isStop) {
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
        focus(forward ? firstControl : outline.controls[page].last { $0.canTakeFocus } ?? button)
    }

    func structureDidChange() {
        guard let old = cachedOutline.take(), let control, successors == nil else { return }
        successors = old.place(of: control).map { old.controls[$0.page][($0.index + 1)...] } ?? []
    }

    /// Moves on from a control that has been hidden, disabled or removed, or whose page now ends otherwise.
    func leaveUnusableControl() {
        let successors = successors.take()
        guard let control else { return }
        if control === nextButton || control === submitButton {
            focus(button)
        } else if let place = outline.place(of: control) {
            page = place.page
            if !control.canTakeFocus { step(forward: true) }
        } else {
            focus(successors?.first { $0.canTakeFocus && outline.place(of: $0)?.page == page } ?? button)
        }
        if successors != nil { claimControls() }
    }

    private var outline: Outline {
        let outline = cachedOutline ?? Outline(pages)
        cachedOutline = outline
        return outline
    }

    private var firstControl: Control {
        outline.controls[page].first { $0.canTakeFocus && !$0.isPassedOver(by: .enter) } ?? button
    }

    private func hasContent(_ index: Int) -> Bool {
        outline.placements[index].contains { $0.view.isShown && $0.view.asContainer == nil }
    }

    private func neighbour(forward: Bool) -> Int? {
        forward ? (page + 1..<pages.count).first(where: hasContent) : (0..<page).last(where: hasContent)
    }

    /// A control may still have the focus of another form that it was in.
    private func claimControls() {
        for other in outline.controls.joined() + [submitButton] {
            other.isFocused = other === control
        }
    }

    private func focus(_ target: Control) {
        guard target !== control else { return }
        exchange(&control, with: target)?.isFocused = false
        control?.isFocused = true
        onMove()
    }
}
