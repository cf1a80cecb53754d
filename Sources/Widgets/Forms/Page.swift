/// Views that are shown together.
public struct Page: Sendable {
    /// The page's name, shown after the form's.
    public let title: String
    /// The views, from the top.
    public let views: [View]

    /// Creates a page.
    public init(title: String = "", _ views: [View]) {
        self.title = title
        self.views = views
    }
}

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

    init(describing fault: String, of field: Field) {
        self.init("\(field.label): \(fault)", .invalid)
    }
}
