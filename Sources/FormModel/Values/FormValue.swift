/// A field's, a group's or a whole form's value as JSON would hold it. It keeps the order of names and the
/// digits of numbers.
public enum FormValue: Hashable, Sendable {
    /// A name in an object, and its value.
    public struct Member: Hashable, Sendable {
        /// The name.
        public let key: String
        /// The value.
        public let value: FormValue

        /// Creates a member.
        public init(key: String, value: FormValue) {
            self.key = key
            self.value = value
        }
    }

    /// No value.
    case null
    /// On or off.
    case bool(Bool)
    /// A number, as it is written.
    case number(String)
    /// Text.
    case string(String)
    /// Choices, or rows.
    case array([FormValue])
    /// Named values, in order.
    case object([Member])

    /// A string, number or switch as a person would type it.
    package var scalarText: String? {
        switch self {
        case .bool(let flag): "\(flag)"
        case .number(let text), .string(let text): text
        case .null, .array, .object: nil
        }
    }

    /// The value as a script or a check sees it: nothing for `null`, and a list's items one to a line.
    package var plainText: String {
        if case .array(let items) = self {
            items.map(\.plainText).joined(separator: "\n")
        } else {
            scalarText ?? ""
        }
    }

    /// The words that an answer for one field stands for.
    func answerText() throws(Refusal) -> String {
        guard let text = self == .null ? "" : scalarText else { throw Refusal("must be a single value") }
        return text
    }

    /// What the value is compared by: a list's items in any order, and a number by its size.
    package var comparands: Set<FormValue> {
        switch self {
        case .array(let items): items.reduce(into: []) { $0.formUnion($1.comparands) }
        case .number(let text): [.number((try? ExactNumber(text))?.size ?? text)]
        default: [self]
        }
    }
}
