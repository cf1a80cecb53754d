import CLinux
import Glibc

extension String {
    /// The text without the white space around it.
    package var trimmingSpaces: String {
        let visibleASCII = UInt8(ascii: "!")...UInt8(ascii: "~")
        if let first = utf8.first, let last = utf8.last, visibleASCII.contains(first),
            visibleASCII.contains(last)
        {
            return self
        }
        guard let last = lastIndex(where: { !$0.isWhitespace }) else { return "" }
        return String(self[...last].drop(while: \.isWhitespace))
    }

    /// Whether the text is empty, or only white space.
    package var isBlank: Bool { unicodeScalars.allSatisfy { $0.properties.isWhitespace } }

    package var hasLineBreak: Bool {
        withCString { memchr($0, 0x0a, utf8.count) != nil || memchr($0, 0x0d, utf8.count) != nil }
    }

    /// The text with a line feed for each CRLF or lone CR.
    package var withLineFeeds: String {
        guard contains(bytesOf: "\r") else { return self }
        var previous: UInt8 = 0
        let bytes = utf8.filter { exchange(&previous, with: $0) != 0x0d || $0 != 0x0a }
        return String(decoding: bytes.map { $0 == 0x0d ? 0x0a : $0 }, as: UTF8.self)
    }

    /// The text for a message, cut short with an ellipsis if it has more than `count` characters.
    package func abbreviated(to count: Int) -> String {
        hasMoreCharacters(than: count) ? prefix(count - 1) + "…" : self
    }

    /// Reads no further than it must, and finds characters' boundaries only beyond plain ASCII.
    func hasMoreCharacters(than count: Int) -> Bool {
        guard utf8.count > count else { return false }
        return utf8.prefix(count + 1).allSatisfy { $0 >= 0x20 && $0 < 0x7f } || !dropFirst(count).isEmpty
    }

    package func contains(bytesOf part: String) -> Bool {
        memmem(self, utf8.count, part, part.utf8.count) != nil
    }

    /// Whether a message quotes some characters in a row of a password, or all of a shorter one, even with
    /// their case, spaces or backslashes changed as a shell would.
    package func mentions(secret: String, inRunsOf runLength: Int = 4) -> Bool {
        let hidden = secret.essence
        guard !hidden.isEmpty else { return !secret.isBlank && contains(bytesOf: "\\") }
        guard hidden.count > runLength else { return essence.firstRange(of: hidden) != nil }
        let shown = Set(essence.runs(of: runLength))
        return hidden.runs(of: runLength).contains(where: shown.contains)
    }

    private var essence: [Unicode.Scalar] {
        Array(lowercased().unicodeScalars).filter { !$0.properties.isWhitespace && $0 != "\\" }
    }

    /// Whether the two have the same bytes. `==` also equates different spellings of an accent, which a
    /// hash or a server does not.
    package func isIdentical(to other: String) -> Bool {
        let count = utf8.count
        guard count == other.utf8.count else { return false }
        return withCString { own in other.withCString { own == $0 || memcmp(own, $0, count) == 0 } }
    }
}

extension [Unicode.Scalar] {
    fileprivate func runs(of length: Int) -> some Sequence<ArraySlice<Unicode.Scalar>> {
        indices.dropLast(length - 1).lazy.map { self[$0..<$0 + length] }
    }
}

extension UInt8 {
    package var isASCIILetter: Bool { (UInt8(ascii: "a")...UInt8(ascii: "z")).contains(self | 0x20) }
    package var isASCIIDigit: Bool { (UInt8(ascii: "0")...UInt8(ascii: "9")).contains(self) }
}
