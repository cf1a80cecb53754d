/// What a piece of text is for. A `Theme` says how each role looks.
public enum Role: UInt8, CaseIterable, Sendable {
    /// Ordinary text.
    case plain
    /// Frames, help and placeholders.
    case quiet
    /// A form's title, and text that stands out.
    case title
    /// What marks the focus.
    case focus
    /// A verdict.
    case valid, invalid, pending
    /// An enabled button with the focus.
    case button
    /// Bars, rules and ticks in the accent colour.
    case accent
    /// The letters of an option that a filter matched.
    case match
}

/// How text looks.
public struct Style: Hashable, Sendable {
    /// A way to set text off without colour.
    public enum Emphasis: Sendable {
        /// The terminal's attribute of that name.
        case bold, dim, underline, reverse
    }

    /// The text's colour, or `nil` for the terminal's own.
    public var color: Color?
    /// The text's attributes.
    public var emphasis: Set<Emphasis>

    /// Creates a style.
    public init(_ color: Color? = nil, _ emphasis: Set<Emphasis> = []) {
        self.color = color
        self.emphasis = emphasis
    }
}

/// A style for each role. The background is always the terminal's own.
///
///     form.theme[.focus] = Style(.amber, [.bold])
public struct Theme: Hashable, Sendable {
    private var styles: [Role: Style]

    /// Creates a theme. A role that is left out is plain.
    public init(_ styles: [Role: Style]) {
        self.styles = styles
    }

    /// The style of a role.
    public subscript(role: Role) -> Style {
        get { styles[role] ?? Style() }
        set { styles[role] = newValue }
    }

    /// Creates the usual theme around an accent colour.
    public init(accent: Color) {
        self.init([
            .quiet: Style(nil, [.dim]),
            .title: Style(nil, [.bold]),
            .focus: Style(accent, [.bold]),
            .valid: Style(.green),
            .invalid: Style(.red),
            .pending: Style(.amber),
            .button: Style(accent, [.bold, .reverse]),
            .accent: Style(accent),
            .match: Style(accent, [.bold, .underline]),
        ])
    }

    /// The theme that forms start with. `TERMFORM_ACCENT` names its accent.
    public static let standard = Theme(
        accent: environmentValue("TERMFORM_ACCENT").flatMap(Color.init) ?? .violet)
}
