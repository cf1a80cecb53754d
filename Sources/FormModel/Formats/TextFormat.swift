/// One line of text.
package struct TextFormat: ValueFormat {
    package enum Spaces {
        /// As in a password.
        case kept
        /// Text that is only spaces is empty, since that is how it looks.
        case keptAroundText
        case trimmed
    }

    private let spaces: Spaces

    package init(spaces: Spaces) {
        self.spaces = spaces
    }

    package func value(from text: String) -> String {
        switch spaces {
        case .kept: text
        case .keptAroundText: text.isBlank ? "" : text
        case .trimmed: text.trimmingSpaces
        }
    }

    package func text(for value: String) -> String { value }

    package func isSame(_ first: String, _ second: String) -> Bool { first.isIdentical(to: second) }
}
