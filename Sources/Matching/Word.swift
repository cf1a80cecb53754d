/// One word of a filter, folded, and the ways to look for it in a label's search form.
struct Word {
    /// Some of the word's bytes, usually those of one scalar.
    struct Letter {
        let start: Int
        let count: Int

        var range: Range<Int> { start..<start + count }
    }

    let bytes: UnsafeBufferPointer<CaselessByte>
    let letters: UnsafeBufferPointer<Letter>

    /// All the bytes as one piece, to look for an unbroken run.
    var whole: Letter { Letter(start: 0, count: bytes.count) }

    /// Whether every label that holds `other` must hold this word.
    func isImplied(by other: Word) -> Bool {
        var remaining = other.letters.makeIterator()
        return letters.allSatisfy { letter in
            while let candidate = remaining.next() {
                if other.bytes[candidate.range].elementsEqual(bytes[letter.range]) { return true }
            }
            return false
        }
    }

    /// Where, in the chunk at `offset`, this part of the word starts unbroken. The caller masks the text's end.
    @inline(__always)
    func positions(of part: Letter, in text: Text, at offset: Int) -> UInt64 {
        var bits = text.chunk(at: offset).positions(of: bytes[part.start])
        var next = 1
        while next < part.count, bits != 0 {
            bits &= text.bounds(at: offset &+ next)
            bits &= text.chunk(at: offset &+ next).positions(of: bytes[part.start &+ next])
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
}
