@_exported import FormModel
@_exported import Signals
@_exported import Terminal

/// Something that a form shows. Subclass it and override `draw(on:)`.
@MainActor open class View: NodeObserver {
    /// Whether the view is left out. A hidden field is not asked, checked or required.
    @Property public var isHidden: Bool

    /// The view's place in the form's tree, which holds all of its state that can affect a result.
    package let node: Node
    /// How wide the fields around the view were when it was last laid out.
    var controlWidth = 0
    /// Reads the element of an array that the view is the row of, in a typed form.
    var readElement: (() -> Any)?
    /// How many of `wantedExtraRows` it was given.
    var extraRows = 0
    /// Where the view was last found in its container.
    var lastPosition = 0

    /// Creates a view.
    public init() {
        node = Node()
        _isHidden = node.isHidden
        node.observer = self
    }

    init(node: Node) {
        self.node = node
        _isHidden = node.isHidden
        node.observer = self
    }

    deinit {
        node.observer = nil
    }

    /// How many rows the view needs.
    open func height(forWidth width: Int) -> Int { 1 }

    /// Draws the view.
    open func draw(on canvas: inout Canvas) {}

    /// What plain mode reads out when it comes to this view.
    open var spokenText: String? { nil }

    /// Whether the view is part of its form now: neither it nor a group around it is hidden or removed.
    public final var isShown: Bool { node.isShown }

    /// Asks for a redraw. Any number of these lead to one.
    public final func setNeedsDisplay() {
        context?.setNeedsDisplay()
    }

    package func entryDidChange(wasBreakingRule: Bool) {}

    final var context: ViewContext? { node.tree?.presenter as? ViewContext }

    /// Whether the view starts under the controls rather than under their labels.
    var isIndented: Bool { false }
    /// Whether the view sits directly under the one before it, with no blank line.
    var joinsPreviousView: Bool { false }
    /// Whether a rule is drawn across the view, and on which of its rows.
    var isUnderlined: Bool { false }
    func ruleRow(in size: Size) -> Int { 1 }
    /// How many columns would show all of the view.
    var preferredWidth: Int { 0 }
    /// How many more rows the view could use while it has the focus.
    var wantedExtraRows: Int { 0 }
    /// The row of the view that must be on screen while it has the focus.
    var focusRow: Int { 0 }
    // The same as `as?`, which is slow for a page of thousands.
    package var asField: Field? { nil }
    var asControl: Control? { nil }
    var asContainer: Container? { nil }
}

extension Node {
    package var view: View? { observer as? View }
}
