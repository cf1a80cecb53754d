extension Rule where Value: Equatable & Sendable {
    /// The value must be that of another field, even when it is empty, while that one is shown. Text must
    /// match byte for byte, and numbers in size.
    public static func equals(_ other: ValueField<Value>) -> Rule {
        Rule("does not match \(other.label)") { [weak other] value in
            guard let other, !other.isHidden else { return true }
            return other.isRepeated(by: value)
        }
        .dependingOn(other)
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

extension String {
    /// Reads no further than it must, and finds characters' boundaries only beyond plain ASCII.
    fileprivate func hasMoreCharacters(than count: Int) -> Bool {
        guard utf8.count > count else { return false }
        return utf8.prefix(count + 1).allSatisfy { $0 >= 0x20 && $0 < 0x7f } || !dropFirst(count).isEmpty
    }
}
