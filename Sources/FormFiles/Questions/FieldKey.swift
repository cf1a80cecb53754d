/// A simple key of a field. Each is also a flag of the commands that ask one question.
package struct FieldKey: Sendable {
    package let key: String
    /// What the flag's value is called, or `nil` if it has none.
    package let argument: String?
    package let summary: String

    package static let all = [
        FieldKey(key: "label", argument: "TEXT", summary: "The question"),
        FieldKey(key: "help", argument: "TEXT", summary: "A line that is shown under the field"),
        FieldKey(key: "placeholder", argument: "TEXT", summary: "Shown while the field is empty"),
        FieldKey(key: "message", argument: "TEXT", summary: "Shown in place of a rule's own words"),
        FieldKey(key: "required", argument: nil, summary: "The answer must not be empty"),
        FieldKey(
            key: "pattern", argument: "REGEX", summary: "A PCRE2 pattern that the whole answer must match"),
        FieldKey(key: "minLength", argument: "N", summary: "The fewest characters"),
        FieldKey(key: "maxLength", argument: "N", summary: "The most characters"),
        FieldKey(key: "minimum", argument: "VALUE", summary: "The least number, or the earliest date"),
        FieldKey(key: "maximum", argument: "VALUE", summary: "The greatest number, or the latest date"),
        FieldKey(key: "step", argument: "NUMBER", summary: "The distance between a slider's values"),
        FieldKey(
            key: "exists", argument: "KIND", summary: "The path must exist: file, directory, or true for any"),
        FieldKey(key: "prefix", argument: nil, summary: "The IP address must end in a /prefix"),
        FieldKey(key: "minItems", argument: "N", summary: "With --multiple, the fewest choices"),
        FieldKey(key: "maxItems", argument: "N", summary: "With --multiple, the most choices"),
    ]

    /// The key in kebab case. `--help` is taken.
    package var flagName: String {
        guard key != "help" else { return "help-text" }
        return key.reduce(into: "") { $0 += $1.isUppercase ? "-" + $1.lowercased() : String($1) }
    }

    /// Whether the key goes with any of some types.
    package func suits(_ types: [FieldType]) -> Bool { types.contains { $0.takes(key) } }
}
