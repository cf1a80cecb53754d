/// A short message and how it looks.
public struct Notice: Equatable, Sendable {
    /// The words.
    public let text: String
    /// How they look.
    public let role: Role

    /// Creates a message. A very long one is cut short.
    public init(_ text: String, _ role: Role = .plain) {
        self.text = text.truncated(to: 400)
        self.role = role
    }
}
