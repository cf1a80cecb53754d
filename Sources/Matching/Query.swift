/// A filter: words that must all appear in a label, each with its letters in order.
package struct Query: Sendable, Equatable {
    let phrase: Phrase
    let column: Bool

    /// With `column`, each label is `value<TAB>label<TAB>description`, and only the second part is matched,
    /// or the first if there is no second or it is empty.
    package init(_ text: String, column: Bool = false) {
        phrase = Phrase(text)
        self.column = column
    }

    package var isEmpty: Bool { phrase.words.isEmpty }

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
        defer { withExtendedLifetime((buffer, phrase)) {} }
        guard phrase.words.allSatisfy({ $0.appears(in: buffer.text) }) else { return [] }

        var placer = Placer()
        var offsets: Set<Int> = []
        for word in phrase.words {
            _ = placer.place(word, costs: Costs(buffer.text), isCancelled: { false }) { position in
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
        defer { withExtendedLifetime((phrase, other)) {} }
        return column == other.column
            && other.phrase.words.allSatisfy { phrase.words.contains(where: $0.isImplied) }
    }
}
