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
    /// An enabled button.
    case button
}

/// A colour for text.
public struct Color: Hashable, Sendable {
    /// The colour's place in xterm's palette of 256.
    public let palette: UInt8
    /// The colour, 0 to 7, for a terminal that has only eight.
    public let basic: UInt8

    /// Creates a colour.
    public init(palette: UInt8, basic: UInt8) {
        self.palette = palette
        self.basic = basic
    }

    /// The colour as 0xRRGGBB. xterm's palette has sixteen basic colours, a cube of six levels, and greys.
    var rgb: Int {
        let number = Int(palette)
        let levels =
            switch number {
            case ..<16: [1, 2, 4].map { number & $0 == 0 ? 0 : number < 8 ? 205 : 255 }
            case ..<232: [36, 6, 1].map { (number - 16) / $0 % 6 }.map { $0 == 0 ? 0 : 55 + 40 * $0 }
            default: Array(repeating: 8 + 10 * (number - 232), count: 3)
            }
        return levels.reduce(0) { $0 << 8 | $1 }
    }

    /// The number that a terminal with this many colours knows the colour by.
    func number(among count: Int) -> Int {
        // Where numbers are red, green and blue, the lowest few still name the basic colours.
        count >= 1 << 24 ? max(rgb, 256) : count >= 256 ? Int(palette) : Int(basic)
    }

    /// A red that is readable on light and dark backgrounds.
    public static let red = Color(palette: 167, basic: 1)
    /// A green that is readable on light and dark backgrounds.
    public static let green = Color(palette: 29, basic: 2)
    /// An amber that is readable on light and dark backgrounds.
    public static let amber = Color(palette: 130, basic: 5)
    /// A blue that is readable on light and dark backgrounds.
    public static let blue = Color(palette: 32, basic: 6)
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

    /// The theme that forms start with.
    public static let standard = Theme([
        .quiet: Style(nil, [.dim]),
        .title: Style(nil, [.bold]),
        .focus: Style(.blue, [.bold]),
        .valid: Style(.green),
        .invalid: Style(.red),
        .pending: Style(.amber),
        .button: Style(.blue, [.bold, .reverse]),
    ])
}
