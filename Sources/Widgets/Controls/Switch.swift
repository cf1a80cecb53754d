/// A choice between on and off, toggled with Space or a click. It is empty, for its rules, when it is off.
public final class Switch: ValueField<Bool>, Adjustable {
    /// Creates a switch.
    public init(_ label: String, isOn: Bool = false, rules: [Rule<Bool>] = []) {
        super.init(label, value: isOn, rules: rules)
    }

    public override var isEmpty: Bool { !value }
    public override var keyHints: [String] { ["Space toggle"] }
    public override var answerHint: String? { "y/n" }
    public override var answerText: String { value ? "y" : "n" }

    public override func accept(_ answer: String) throws(Refusal) {
        guard let isOn = Bool(answer: answer) else { throw Refusal("must be yes or no") }
        value = isOn
    }

    public override func handle(_ input: Input) -> Bool {
        switch input {
        case .key(.space), .click: adjust(to: !value)
        default: return false
        }
        return true
    }

    public override func draw(on canvas: inout Canvas) {
        canvas.write(value ? "[x]" : "[ ]", isFocused ? .focus : .plain)
        canvas.write(value ? "yes" : "no", column: 4, value ? .plain : .quiet)
        if isFocused { canvas.placeCursor(column: 1) }
    }
}

extension Bool {
    /// Reads yes or no in the ways that people write them.
    public init?(answer: String) {
        switch answer.trimmingSpaces.lowercased() {
        case "y", "yes", "true", "on", "1": self = true
        case "n", "no", "false", "off", "0": self = false
        default: return nil
        }
    }
}
