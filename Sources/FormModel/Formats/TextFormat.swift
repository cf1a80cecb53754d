/// Text.
package struct TextFormat: ValueFormat {
    package enum Spaces {
        /// As in a password.
        case kept
        /// Text that is only spaces is empty, since that is how it looks.
        case keptAroundText
        case trimmed
        /// As `keptAroundText`, with each line ending in a line feed alone.
        case keptInLines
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
        case .keptInLines: text.isBlank ? "" : text.withLineFeeds
        }
    }

    package func text(for value: String) -> String { value }

    package func isSame(_ first: String, _ second: String) -> Bool { first.isIdentical(to: second) }
}
