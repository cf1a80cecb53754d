/// Which page is open, and which of its controls has the keys.
@MainActor final class Focus {
    let nextButton = Button("Next")
    private(set) var page = 0
    private(set) var control: Control?
    var onMove: () -> Void = {}
    private let pages: [Page]
    private let submitButton: Button
    /// Each page's views as a flat list, which holds until some are added or removed.
    private var outlines: [[Placement]?]
    /// The controls that came after the focused one, before some view was removed.
    private var successors: [Control]?
    /// Controls that are new here, and may still have the focus of another form.
    private var newcomers: [Control] = []

    init(pages: [Page], submitButton: Button) {
        self.pages = pages
        self.submitButton = submitButton
        outlines = pages.map { _ in nil }
    }

    /// The pages that have something to show.
    var shownPages: [Int] { pages.indices.filter { $0 == page || hasContent($0) } }

    /// The open page's views, hidden ones too.
    var placements: [Placement] { outline(ofPage: page) }

    /// The button that ends the open page.
    var button: Button { neighbour(forward: true) == nil ? submitButton : nextButton }

    /// Focuses the first control, once the form is on show and its events have subscribers.
    func start() {
        page = pages.indices.first(where: hasContent) ?? 0
        focus(firstControl)
        noteAllAsNew()
        claimNewcomers()
    }

    func hasReached(_ control: Control) -> Bool { pages.page(of: control) ?? 0 <= page }

    func move(to target: Control) {
        guard target.canTakeFocus else { return }
        if target === submitButton {
            page = shownPages.last ?? 0
        } else if target !== nextButton {
            guard let itsPage = pages.page(of: target) else { return }
            page = itsPage
        }
        focus(target === nextButton ? button : target)
    }

    /// Moves to the next or previous control, going round the page, or back from its first control.
    func step(forward: Bool, by key: Key = .enter) {
        let isStop = { (control: Control) in control.canTakeFocus && !control.isPassedOver(by: key) }
        let isOnPage = control.flatMap(pages.page) != nil
        guard isOnPage || !forward else { return focus(firstControl) }
        let found =
            isOnPage
            ? control?.controlBeyond(forward: forward, where: isStop)
            : pages[page].controlInside(forward: false, where: isStop)
        if let found {
            focus(found)
        } else if !forward && neighbour(forward: false) != nil {
            turnPage(forward: false)
        } else {
            focus(button)
        }
    }

    func turnPage(forward: Bool) {
        guard let target = neighbour(forward: forward) else { return }
        page = target
        focus(
            forward ? firstControl : pages[page].controlInside(forward: false) { $0.canTakeFocus } ?? button)
    }

    func noteAddition(of view: View) {
        forgetOutline(around: view)
        newcomers += view.subtree.compactMap { $0.asControl }
    }

    func noteComingRemoval(of view: View) {
        if successors == nil {
            successors = placements.drop { $0.view !== control }.compactMap { $0.view.asControl }
        }
        forgetOutline(around: view)
    }

    /// Another form may have used any of the views meanwhile.
    func noteAllAsNew() {
        outlines = pages.map { _ in nil }
        newcomers = pages.indices.flatMap(outline).compactMap { $0.view.asControl } + [submitButton]
    }

    /// Moves on from a control that has been hidden, disabled or removed, or whose page now ends otherwise.
    func leaveUnusableControl() {
        let successors = successors.take()
        guard let control else { return }
        if control === nextButton || control === submitButton {
            focus(button)
        } else if let itsPage = pages.page(of: control) {
            page = itsPage
            if !control.canTakeFocus { step(forward: true) }
        } else {
            focus(successors?.first { $0.canTakeFocus && pages.page(of: $0) == page } ?? button)
        }
        claimNewcomers()
    }

    private func outline(ofPage index: Int) -> [Placement] {
        let outline = outlines[index] ?? pages[index].outline
        outlines[index] = outline
        return outline
    }

    private func forgetOutline(around view: View) {
        if let index = pages.page(of: view) { outlines[index] = nil }
    }

    private var firstControl: Control {
        pages[page].controlInside { $0.canTakeFocus && !$0.isPassedOver(by: .enter) } ?? button
    }

    private func hasContent(_ index: Int) -> Bool {
        outline(ofPage: index).contains { $0.view.isShown && $0.view.asContainer == nil }
    }

    private func neighbour(forward: Bool) -> Int? {
        forward ? (page + 1..<pages.count).first(where: hasContent) : (0..<page).last(where: hasContent)
    }

    private func claimNewcomers() {
        for other in exchange(&newcomers, with: []) {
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
