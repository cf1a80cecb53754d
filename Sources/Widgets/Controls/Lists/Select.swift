/// One choice from a list. It has no value until one is chosen: with Space, with a click, or by typing or
/// moving to it and pressing Enter. Backspace takes the choice back.
public final class Select: ListField<String?>, Adjustable {
    /// Creates a select.
    public override init(
        _ label: String, options: [String], value: String? = nil, rules: [Rule<String?>] = []
    ) {
        super.init(label, options: options, value: value, rules: rules)
    }

    public override var isEmpty: Bool { value == nil }
    public override var answerText: String { value ?? "" }

    public override func accept(_ answer: String) throws(Refusal) {
        value = answer.allSatisfy(\.isWhitespace) ? nil : try option(named: answer)
    }

    package override var inputFault: String? {
        value.map(options.contains) == false ? "is not an option" : nil
    }
    override var firstChoice: String? { value }

    override func mark(for option: String) -> String { option == value ? "(●)" : "( )" }

    override func tick(_ option: String) {
        adjust(to: option)
    }

    override func settle(on option: String, wasTyped: Bool) {
        adjust(to: option)
    }

    override func clear() {
        adjust(to: nil)
    }
}
