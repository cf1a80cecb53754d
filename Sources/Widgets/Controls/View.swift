@_exported import Signals

/// Something that a form shows. Subclass it and override `draw(on:)`.
@MainActor open class View {
    /// Whether the view is left out. A hidden field is not asked, checked or required.
    @Published public var isHidden = false {
        didSet { if isHidden != oldValue { visibilityDidChange() } }
    }

    /// The form that holds the view.
    public private(set) weak var form: Form?
    private var connections: [(Form) -> AnyCancellable] = []

    /// Creates a view.
    public init() {}

    /// How many rows the view needs.
    open func height(forWidth width: Int) -> Int { 1 }

    /// Draws the view.
    open func draw(on canvas: inout Canvas) {}

    /// What plain mode reads out when it comes to this view.
    open var spokenText: String? { nil }

    /// Asks for a redraw. Any number of these lead to one.
    public final func setNeedsDisplay() {
        form?.setNeedsDisplay()
    }

    /// Makes a subscription once the view is in a form, and keeps it until the form ends.
    public final func connect(_ subscribe: @escaping (Form) -> AnyCancellable) {
        guard let form else { return connections.append(subscribe) }
        form.keep(subscribe(form))
    }

    /// Whether the view starts under the controls rather than under their labels.
    var isIndented: Bool { false }
    /// Whether the view sits directly under the one before it.
    var clings: Bool { false }
    /// The row of the view that must be on screen while it has the focus.
    var focusRow: Int { 0 }
    /// The same as `as? Field`, which is slow for a page of thousands.
    var asField: Field? { nil }

    func attach(to form: Form) {
        precondition(self.form == nil, "A view can be in only one form.")
        self.form = form
        for subscribe in exchange(&connections, with: []) {
            connect(subscribe)
        }
    }

    func visibilityDidChange() {
        form?.viewDidAppearOrVanish()
    }
}
