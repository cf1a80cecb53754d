/// One choice from a list. It has no value until one is chosen: with Space, with a click, or by typing or
/// moving to it and pressing Enter. Backspace takes the choice back.
public final class Select: ListField<String?>, Adjustable {
    /// Creates a select.
    public init(_ label: String, options: [String], value: String? = nil, rules: [Rule<String?>] = []) {
        let list = OptionList(options)
        super.init(label, list: list, value: value, format: ChoiceFormat(list), rules: rules)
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
