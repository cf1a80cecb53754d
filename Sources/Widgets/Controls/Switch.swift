/// A choice between on and off, toggled with Space or a click. It is empty, for its rules, when it is off.
public final class Switch: ValueField<Bool>, Adjustable {
    /// Creates a switch.
    public init(_ label: String, isOn: Bool = false, rules: [Rule<Bool>] = []) {
        super.init(label, value: isOn, format: SwitchFormat(), rules: rules)
    }

    public override var keyHints: [String] { ["Space toggle", "y/n"] }

    public override func handle(_ input: Input) -> Bool {
        switch input {
        case .key(.space), .click: adjust(to: !value)
        case .key("y"), .key("Y"): adjust(to: true)
        case .key("n"), .key("N"): adjust(to: false)
        default: return false
        }
        return true
    }

    public override func draw(on canvas: inout Canvas) {
        canvas.write(value ? "[x]" : "[ ]", isFocused ? .focus : value ? .accent : .quiet)
        canvas.write(value ? "yes" : "no", column: 4, value ? .plain : .quiet)
        if isFocused { canvas.placeCursor(column: 1) }
    }
}
