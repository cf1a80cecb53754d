/// The folded words of a filter, and the memory that they borrow.
final class Phrase: Sendable, Equatable {
    private let bytes: FixedArray<CaselessByte>
    private let letters: FixedArray<Word.Letter>
    private let wordStorage: FixedArray<Word>

    init(_ text: String) {
        var folding = Folding()
        var folded: [UInt8] = []
        folding.appendSearchForm(of: text, to: &folded)
        let space = UInt8(ascii: " ")
        let utf8 = Array(folded.split(whereSeparator: \.isASCIIWhitespace).joined(separator: [space]))
        let parts = utf8.split(separator: space)
        let lettersOfParts = parts.map(Self.letters)

        let bytes = FixedArray(utf8.map(CaselessByte.init))
        let letters = FixedArray(Array(lettersOfParts.joined()))
        var remaining = letters.elements[...]
        let words = zip(parts, lettersOfParts).map { part, own in
            defer { remaining.removeFirst(own.count) }
            return Word(
                bytes: UnsafeBufferPointer(rebasing: bytes.elements[part.indices]),
                letters: UnsafeBufferPointer(rebasing: remaining.prefix(own.count)))
        }
        self.bytes = bytes
        self.letters = letters
        wordStorage = FixedArray(words)
    }

    var words: UnsafeBufferPointer<Word> { wordStorage.elements }

    /// The words with single spaces between them, which is what an exact match equals.
    var spelling: UnsafeBufferPointer<CaselessByte> { bytes.elements }

    static func == (left: Phrase, right: Phrase) -> Bool { left.spelling.elementsEqual(right.spelling) }

    private static func letters(of utf8: ArraySlice<UInt8>) -> [Word.Letter] {
        let starts = utf8.enumerated().filter { !UTF8.isContinuation($0.element) }.map(\.offset)
        return zip(starts, starts.dropFirst() + [utf8.count]).map { Word.Letter(start: $0, count: $1 - $0) }
    }
}
