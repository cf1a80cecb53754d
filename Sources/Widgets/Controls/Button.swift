/// A button, pressed with Enter, Space or a click.
public final class Button: Control {
    /// The words on the button.
    public var title: String {
        didSet { setNeedsDisplay() }
    }

    /// What the form says when the button is pressed while disabled and no field is at fault.
    public var disabledReason = "That cannot be done yet."

    /// Takes the place of `disabledReason`, for a button that can find a better one.
    var onDisabledPress: (() -> Void)?

    /// Whether pressing it loses something, so that a run of Enters must not land on it.
    var isDestructive = false
    var joinsPrevious = false
    /// What plain mode asks in its place, if it asks anything.
    var question: (() -> String)?

    /// Creates a button.
    public init(_ title: String) {
        self.title = title
        super.init()
    }

    public override var keyHints: [String] { [isEnabled ? "Enter press" : "Enter says why not"] }

    public override func handle(_ input: Input) -> Bool {
        switch input {
        case .key(.enter), .key(.space): break
        case .click(let point) where (0..<face.displayWidth).contains(point.column): break
        default: return false
        }
        if isEnabled {
            sendActions(for: .pressed)
        } else if let onDisabledPress {
            onDisabledPress()
        } else {
            context?.notice = Notice(disabledReason, .invalid)
        }
        return true
    }

    public override func draw(on canvas: inout Canvas) {
        canvas.write(face, !isEnabled ? .quiet : isFocused ? .button : .accent)
        if isFocused { canvas.placeCursor(column: 2) }
    }

    override func isPassedOver(by key: Key) -> Bool { isDestructive && key == .enter }

    override var joinsPreviousView: Bool { joinsPrevious }
    override var canTakeFocus: Bool { isShown }

    /// The edges tell the states apart where there is no colour.
    private var face: String {
        let title = title.truncated(to: 200)
        return isEnabled ? "[ \(title) ]" : "┆ \(title) ┆"
    }
}

extension ControlEvent where Source == Button, Value == Void {
    /// The user pressed an enabled button.
    public static var pressed: Self { Self("pressed") { _ in } }
}
