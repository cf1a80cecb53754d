/// A filter: words that must all appear in a label, each with its letters in order.
package struct Query: Sendable, Equatable {
    let words: [Word]
    /// The words with single spaces between them, which is what an exact match equals.
    let phrase: Word
    private let column: Bool

    /// With `column`, each label is `value<TAB>label<TAB>description`, and only the second part is matched,
    /// or the first if there is no second or it is empty.
    package init(_ text: String, column: Bool = false) {
        var folding = Folding()
        var bytes: [UInt8] = []
        folding.appendSearchForm(of: text, to: &bytes)
        let parts = bytes.split(whereSeparator: \.isASCIIWhitespace)
        words = parts.map(Word.init)
        phrase = Word(Array(parts.joined(separator: [UInt8(ascii: " ")])))
        self.column = column
    }

    package var isEmpty: Bool { words.isEmpty }

    /// The ascending offsets in `label.unicodeScalars` to mark on screen. `label` is the part that is shown.
    package func matchedScalars(in label: String) -> [Int] {
        var folding = Folding()
        var bytes: [UInt8] = []
        var starts: [Int] = []
        for scalar in label.unicodeScalars {
            starts.append(bytes.count)
            folding.appendSearchForm(of: scalar, to: &bytes)
        }
        let buffer = TextBuffer(copying: bytes)
        defer { withExtendedLifetime(buffer) {} }
        guard words.allSatisfy({ $0.appears(in: buffer.text) }) else { return [] }

        var placer = Placer()
        var offsets: Set<Int> = []
        for word in words {
            _ = placer.place(word, costs: Costs(buffer.text)) { position in
                offsets.insert(starts.countOfLeading { $0 <= position } - 1)
            }
        }
        return offsets.sorted()
    }

    /// The text without case, accents or differences of Unicode form.
    package static func fold(_ text: String) -> String {
        text.unicodeScalars.map(Folding.fold).joined().lowercased()
    }

    /// Whether whatever matches this query also matches `other`.
    func narrows(_ other: Query) -> Bool {
        column == other.column && other.words.allSatisfy { words.contains(where: $0.isImplied) }
    }

    @inline(__always)
    func searchedPart(of text: Text) -> Text {
        let tab = UInt8(ascii: "\t")
        guard column, let first = text.firstPosition(in: { $0.positions(of: tab) }) else { return text }
        let second = text.firstPosition(from: first + 1) { $0.positions(of: tab) } ?? text.count
        return second > first + 1 ? text[first + 1..<second] : text[0..<first]
    }
}

extension UInt8 {
    var isASCIIWhitespace: Bool { self == UInt8(ascii: " ") || (0x09...0x0D).contains(self) }
}
