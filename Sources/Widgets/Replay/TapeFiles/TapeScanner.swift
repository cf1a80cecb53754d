/// Cuts a tape into words and quoted strings, leaving out comments.
struct TapeScanner {
    struct Token {
        /// Without its quotes.
        let text: Substring
        let isQuoted: Bool
        let range: Range<String.Index>
        let line: Int
    }

    let text: String
    private let name: String
    private var rest: Substring.UnicodeScalarView
    private var line = 1
    /// Where the last token ended.
    private(set) var position: String.Index

    init(_ text: String, name: String) {
        self.text = text
        self.name = name
        rest = text[...].unicodeScalars
        position = text.startIndex
    }

    func fault(at token: Token, _ cause: String) -> FileFault {
        let before = text.unicodeScalars[..<token.range.lowerBound].reversed().prefix { !$0.isLineBreak }
        return FileFault(
            name, line: token.line, column: String(String.UnicodeScalarView(before.reversed())).count + 1,
            cause)
    }

    mutating func next() throws(FileFault) -> Token? {
        skipBlanks()
        guard let first = rest.first else { return nil }
        let start = rest.startIndex
        let body =
            first.isQuote
            ? rest.dropFirst().prefix { $0 != first && !$0.isLineBreak }
            : rest.prefix { !$0.isBlank && !$0.isQuote && $0 != "#" }
        rest = rest[body.endIndex...]
        let isClosed = !first.isQuote || rest.popFirst() == first
        let token = Token(
            text: Substring(body), isQuoted: first.isQuote, range: start..<rest.startIndex, line: line)
        guard isClosed else { throw fault(at: token, "this string has no closing \(first) on its line") }
        position = rest.startIndex
        return token
    }

    /// Takes the next token only if it is on the same line and `isWanted`.
    mutating func take(where isWanted: (Token) -> Bool = { _ in true }) throws(FileFault) -> Token? {
        let before = (rest, line, position)
        if let token = try next(), token.line == before.1, isWanted(token) { return token }
        (rest, line, position) = before
        return nil
    }

    /// Skips a value that runs from `open` to `close`, as a theme or a pattern does. Returns false if there is none.
    mutating func skipValue(from open: Unicode.Scalar, to close: Unicode.Scalar) -> Bool {
        let value = rest.drop { $0.isBlank && !$0.isLineBreak }
        guard value.first == open, let end = value.dropFirst().firstIndex(of: close) else { return false }
        line += value[..<end].count { $0 == "\n" }
        rest = value[end...].dropFirst()
        return true
    }

    private mutating func skipBlanks() {
        while let scalar = rest.first, scalar.isBlank || scalar == "#" {
            rest = scalar == "#" ? rest.drop { !$0.isLineBreak } : rest.dropFirst()
            if scalar == "\n" || (scalar == "\r" && rest.first != "\n") { line += 1 }
        }
    }
}

extension Unicode.Scalar {
    fileprivate var isQuote: Bool { self == "\"" || self == "'" || self == "`" }
    fileprivate var isLineBreak: Bool { self == "\n" || self == "\r" }
    fileprivate var isBlank: Bool { isASCII ? self <= " " : self == "\u{feff}" || properties.isWhitespace }
}
