/// A choice between on and off, toggled with Space or a click. It is empty, for its rules, when it is off.
public final class Switch: ValueField<Bool>, Adjustable {
    /// Creates a switch.
    public init(_ label: String, isOn: Bool = false, rules: [Rule<Bool>] = []) {
        super.init(label, value: isOn, format: SwitchFormat(), rules: rules)
    }

    public override var keyHints: [String] {
        standsAlone ? ["y or n", "←→ change"] : ["Space toggle", "y/n"]
    }

    public override func handle(_ input: Input) -> Bool {
        switch input {
        case .key(.space), .click: adjust(to: !value)
        case .key(.left) where standsAlone, .key(.right) where standsAlone: adjust(to: input == .key(.left))
        case .key("y"), .key("Y"), .key("n"), .key("N"):
            adjust(to: input == .key("y") || input == .key("Y"))
            if standsAlone { node.tree?.submission.request() }
        default: return false
        }
        return true
    }

    public override func draw(on canvas: inout Canvas) {
        guard !standsAlone else { return drawAsButtons(on: &canvas) }
        canvas.write(value ? "[x]" : "[ ]", isFocused ? .focus : value ? .accent : .quiet)
        canvas.write(summary(width: 3), column: 4, value ? .plain : .quiet)
        if isFocused { canvas.placeCursor(column: 1) }
    }

    override func summary(width: Int) -> String { value ? "yes" : "no" }

    private func drawAsButtons(on canvas: inout Canvas) {
        canvas.write(value ? "[ Yes ]" : "  Yes  ", value ? .button : .quiet)
        canvas.write(value ? "  No  " : "[ No ]", column: 8, value ? .quiet : .button)
        canvas.placeCursor(column: value ? 2 : 10)
    }
}
