/// Any number of choices from a list, ticked with Space or a click. The user's choices are kept in the
/// list's order.
public final class MultiSelect: ListField<[String]>, Adjustable {
    /// Creates a multi-select.
    public init(_ label: String, options: [String], value: [String] = [], rules: [Rule<[String]>] = []) {
        let list = OptionList(options)
        super.init(label, list: list, value: value, format: ChoicesFormat(list), rules: rules)
    }

    override func mark(for option: String) -> String { value.contains(option) ? "[x]" : "[ ]" }

    override func settle(on option: String, wasTyped: Bool) {
        if wasTyped && !value.contains(option) { tick(option) }
    }

    override func tick(_ option: String) {
        adjust(to: list.ordered(Set(value).symmetricDifference([option])))
    }
}
