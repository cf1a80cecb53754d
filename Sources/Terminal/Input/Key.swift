/// A key as it was pressed. A literal is that character: `let key: Key = "a"`.
public struct Key: Hashable, Sendable, ExpressibleByUnicodeScalarLiteral {
    /// Which key it is.
    public enum Code: Hashable, Sendable {
        /// A key that types something.
        case character(Unicode.Scalar)
        /// A key with a name.
        case enter, tab, backspace, delete, insert, escape
        /// A key that moves.
        case left, right, up, down, home, end, pageUp, pageDown
    }

    /// The keys that were held down with it.
    public struct Modifiers: OptionSet, Hashable, Sendable {
        /// The bits, as xterm numbers them.
        public let rawValue: UInt8

        /// Creates the set from its bits.
        public init(rawValue: UInt8) {
            self.rawValue = rawValue
        }

        /// Shift, on a key that types nothing.
        public static var shift: Self { Self(rawValue: 1) }
        /// Alt or Meta.
        public static var alt: Self { Self(rawValue: 2) }
        /// Control.
        public static var control: Self { Self(rawValue: 4) }
    }

    /// Which key it is.
    public var code: Code
    /// The keys that were held down with it.
    public var modifiers: Modifiers

    /// Creates a key.
    public init(_ code: Code, _ modifiers: Modifiers = []) {
        self.code = code
        self.modifiers = modifiers
    }

    /// Creates the key that types a character.
    public init(unicodeScalarLiteral scalar: Unicode.Scalar) {
        self.init(.character(scalar))
    }

    /// What the key types, or `nil` if it is a command.
    public var typed: Unicode.Scalar? {
        if case .character(let scalar) = code, modifiers.isEmpty { scalar } else { nil }
    }

    /// Control with a lower-case letter or a symbol.
    public static func control(_ scalar: Unicode.Scalar) -> Key { Key(.character(scalar), .control) }
    /// Alt with a character.
    public static func alt(_ scalar: Unicode.Scalar) -> Key { Key(.character(scalar), .alt) }

    /// Enter.
    public static var enter: Key { Key(.enter) }
    /// Tab.
    public static var tab: Key { Key(.tab) }
    /// Shift-Tab.
    public static var backTab: Key { Key(.tab, .shift) }
    /// The space bar.
    public static var space: Key { " " }
    /// Backspace.
    public static var backspace: Key { Key(.backspace) }
    /// Delete.
    public static var delete: Key { Key(.delete) }
    /// Esc.
    public static var escape: Key { Key(.escape) }
    /// The left arrow.
    public static var left: Key { Key(.left) }
    /// The right arrow.
    public static var right: Key { Key(.right) }
    /// The up arrow.
    public static var up: Key { Key(.up) }
    /// The down arrow.
    public static var down: Key { Key(.down) }
    /// Home.
    public static var home: Key { Key(.home) }
    /// End.
    public static var end: Key { Key(.end) }
    /// Page Up.
    public static var pageUp: Key { Key(.pageUp) }
    /// Page Down.
    public static var pageDown: Key { Key(.pageDown) }
}
