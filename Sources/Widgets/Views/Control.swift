/// A view that takes the focus and emits events. Subclass it and override `handle(_:)`.
open class Control: View, EventSource {
    /// Whether the control responds. A disabled button still takes the focus, so that it can say why.
    @Property public var isEnabled: Bool

    /// Whether keys go to this control.
    public internal(set) var isFocused = false {
        didSet { if isFocused != oldValue { focusDidChange() } }
    }

    var eventStreams: [EventKey: AnyObject] = [:]

    /// Creates a control.
    public override init() {
        let node = Node()
        _isEnabled = node.isEnabled
        super.init(node: node)
    }

    override init(node: Node) {
        _isEnabled = node.isEnabled
        super.init(node: node)
    }

    /// Responds to input, and returns false to leave it to the form. A click counts from the control's
    /// own top left.
    open func handle(_ input: Input) -> Bool { false }

    /// Called when `isFocused` has changed.
    open func focusDidChange() {}

    /// The keys that are particular to this control, for the line of hints: `"Space toggle"`.
    open var keyHints: [String] { [] }

    override var isIndented: Bool { true }
    override var asControl: Control? { self }

    /// Whether Esc has a use here before it cancels the form.
    var takesEscape: Bool { false }

    /// Whether the control can act on an input yet. When it can, it calls the context's `onReadiness`.
    func isReady(for input: Input) -> Bool { true }

    /// Whether a key that moves the focus goes straight past this control.
    func isPassedOver(by key: Key) -> Bool { false }

    var canTakeFocus: Bool { isEnabled && isShown }
}
