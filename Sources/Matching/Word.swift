/// One word of a filter, folded, and the ways to look for it in a label's search form.
struct Word: Equatable {
    /// The bytes of one scalar, as a range of the word's bytes.
    typealias Letter = Range<Int>

    let bytes: [CaselessByte]
    let letters: [Letter]

    init(_ utf8: some Collection<UInt8>) {
        let starts = utf8.enumerated().filter { !UTF8.isContinuation($0.element) }.map(\.offset)
        bytes = utf8.map(CaselessByte.init)
        letters = zip(starts, starts.dropFirst() + [utf8.count]).map { $0..<$1 }
    }

    /// Whether every label that holds `other` must hold this word.
    func isImplied(by other: Word) -> Bool {
        var remaining = other.letters.makeIterator()
        return letters.allSatisfy { letter in
            while let candidate = remaining.next() {
                if other.bytes[candidate] == bytes[letter] { return true }
            }
            return false
        }
    }

    /// Where, in the chunk at `offset`, this part of the word starts unbroken. The caller masks the text's end.
    @inline(__always)
    func positions(of part: Range<Int>, in text: Text, at offset: Int) -> UInt64 {
        var bits = text.chunk(at: offset).positions(of: bytes[part.lowerBound])
        var next = 1
        while next < part.count, bits != 0 {
            bits &= text.bounds(at: offset &+ next)
            bits &= text.chunk(at: offset &+ next).positions(of: bytes[part.lowerBound &+ next])
            next &+= 1
        }
        return bits
    }

    /// Whether the text holds the letters in order. Visits the earliest position that each can take.
    @inline(__always)
    func appears(in text: Text, visit: (Int) -> Void = { _ in }) -> Bool {
        var offset = 0
        var open = text.bounds(at: 0)
        for letter in letters {
            var bits = positions(of: letter, in: text, at: offset) & open
            while bits == 0 {
                offset &+= Chunk.size
                if offset >= text.count { return false }
                open = text.bounds(at: offset)
                bits = positions(of: letter, in: text, at: offset) & open
            }
            visit(offset &+ bits.trailingZeroBitCount)
            open &= bits ^ (0 &- bits)  // Only what lies above the lowest bit.
        }
        return true
    }

    func isAll(of text: Text) -> Bool {
        bytes.count == text.count && zip(bytes, text.bytes).allSatisfy { $0.matches($1) }
    }
}
