import CLinux
import Glibc

extension String {
    /// The text without the white space around it.
    public var trimmingSpaces: String {
        let visibleASCII = UInt8(ascii: "!")...UInt8(ascii: "~")
        if let first = utf8.first, let last = utf8.last, visibleASCII.contains(first),
            visibleASCII.contains(last)
        {
            return self
        }
        guard let last = lastIndex(where: { !$0.isWhitespace }) else { return "" }
        return String(self[...last].drop(while: \.isWhitespace))
    }

    /// Pasted text for a one-line field: line breaks around it go, and those inside become a space.
    var asOneLine: String {
        let lines = Array(utf8).split { $0 == 0x0a || $0 == 0x0d || $0 == 0 }
        return String(decoding: Array(lines.joined(separator: [0x20])), as: UTF8.self)
    }

    func contains(bytesOf part: String) -> Bool { memmem(self, utf8.count, part, part.utf8.count) != nil }

    /// Whether a message quotes a password, even with its case, spaces or backslashes changed as a shell would.
    package func mentions(secret: String) -> Bool {
        let essence = { (text: String) in text.lowercased().filter { !$0.isWhitespace && $0 != "\\" } }
        return essence(self).contains(bytesOf: essence(secret))
    }

    /// Whether the two have the same bytes. `==` also equates different spellings of an accent, which a
    /// hash or a server does not.
    func isIdentical(to other: String) -> Bool {
        let count = utf8.count
        return count == other.utf8.count
            && withCString { own in other.withCString { own == $0 || memcmp(own, $0, count) == 0 } }
    }
}
