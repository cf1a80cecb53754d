extension Rule where Value: Equatable & Sendable {
    /// Values are compared as they are shown: numbers by size, choices in any order, and text byte for byte.
    package static func equals(node other: ValueNode<Value>) -> Rule {
        Rule(judge: { [weak other] value, field in
            guard let other, other.isShown else { return nil }
            let isEqual =
                switch other.data {
                case .number, .array: other.comparands == field.comparands
                default: other.format.isSame(other.value.wrappedValue, value)
                }
            return isEqual ? nil : "does not match \(other.label)"
        })
        .dependingOn(nodes: [other])
    }
}

extension Rule where Value == String {
    /// At least this many characters, as a person counts them. An empty field skips it.
    public static func minLength(_ count: Int) -> Rule {
        Rule("at least \(characters(count))") { count <= 0 || $0.hasMoreCharacters(than: count - 1) }
            .unlessEmpty
    }

    /// At most this many characters, as a person counts them. Nothing is ever cut.
    public static func maxLength(_ count: Int) -> Rule {
        Rule("at most \(characters(count))") { !$0.hasMoreCharacters(than: max(count, 0)) }
    }

    private static func characters(_ count: Int) -> String {
        count == 1 ? "1 character" : "\(count) characters"
    }
}

extension Rule {
    /// The number must be this or more. An empty field skips it.
    public static func minimum<Number: FieldNumber>(_ least: Number) -> Rule where Value == Number? {
        Rule("must be at least \(least)") { $0.map { !($0 < least) } ?? true }.hint("from \(least)")
    }

    /// The number must be this or less. An empty field skips it.
    public static func maximum<Number: FieldNumber>(_ most: Number) -> Rule where Value == Number? {
        Rule("must be at most \(most)") { $0.map { !(most < $0) } ?? true }.hint("up to \(most)")
    }
}
