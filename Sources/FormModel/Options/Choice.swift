/// One option in a list.
///
///     Choice("eu-west-1", label: "Ireland", description: "The nearest")
public struct Choice<Value: Hashable & Sendable>: Sendable {
    /// What the field holds when this is chosen.
    public let value: Value
    /// What is shown, and what typing is matched against.
    public let label: String
    /// More words, shown beside the label.
    public let description: String
    /// Whether it is shown but cannot be chosen.
    public let isDisabled: Bool

    /// Creates an option. With no label, it is shown as its value.
    public init(_ value: Value, label: String? = nil, description: String = "", isDisabled: Bool = false) {
        self.value = value
        self.label = label ?? Self.name(of: value)
        self.description = description
        self.isDisabled = isDisabled
    }

    /// A value as answers and results spell it.
    package static func name(of value: Value) -> String { value as? String ?? "\(value)" }
}
