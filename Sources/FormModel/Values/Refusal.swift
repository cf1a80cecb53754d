/// Why some text cannot be a field's value.
public struct Refusal: Error, Hashable, CustomStringConvertible {
    /// The reason, in words that follow the field's label: "must be a number".
    public let description: String

    /// Creates a refusal.
    public init(_ reason: String) {
        description = reason
    }
}
