/// Any number of choices from a list, ticked with Space or a click. The user's choices are kept in the
/// list's order.
public final class MultiSelect: ListField<[String]>, Adjustable {
    /// Creates a multi-select.
    public override init(
        _ label: String, options: [String], value: [String] = [], rules: [Rule<[String]>] = []
    ) {
        super.init(label, options: options, value: value, rules: rules)
    }

    public override var isEmpty: Bool { value.isEmpty }
    public override var answerText: String { value.joined(separator: ", ") }
    public override var answerHint: String? { super.answerHint.map { "any of \($0); with commas between" } }

    /// Takes options with commas between them. An option may have commas of its own.
    public override func accept(_ answer: String) throws(Refusal) {
        let mostPieces = 1 + (options.lazy.map { $0.utf8.count { $0 == UInt8(ascii: ",") } }.max() ?? 0)
        var pieces = answer.split(separator: ",")[...]
        var names: [String] = []
        while !pieces.isEmpty {
            let name = { (count: Int) in pieces.prefix(count).joined(separator: ",") }
            let count = (1...min(mostPieces, pieces.count)).last { hasOption(named: name($0)) } ?? 1
            names.append(name(count))
            pieces.removeFirst(count)
        }
        try accept(choices: names.filter { !$0.allSatisfy(\.isWhitespace) })
    }

    /// Sets the value from the names of options, in any order and letter case.
    public func accept(choices: [String]) throws(Refusal) {
        value = options.filter(Set(try choices.map(option(named:))).contains)
    }

    package override var inputFault: String? {
        isEmpty || Set(value).subtracting(options).isEmpty ? nil : "is not an option"
    }

    override func mark(for option: String) -> String { value.contains(option) ? "[x]" : "[ ]" }

    override func settle(on option: String, wasTyped: Bool) {
        if wasTyped && !value.contains(option) { tick(option) }
    }

    override func tick(_ option: String) {
        adjust(to: options.filter(Set(value).symmetricDifference([option]).contains))
    }
}
