/// Bytes borrowed from a `TextBuffer`, whose padding lets them be compared a whole chunk at a time.
struct Text {
    let start: UnsafePointer<UInt8>
    let count: Int

    var bytes: UnsafeBufferPointer<UInt8> { UnsafeBufferPointer(start: start, count: count) }

    subscript(position: Int) -> UInt8 { start[position] }

    subscript(range: Range<Int>) -> Text { Text(start: start + range.lowerBound, count: range.count) }

    @inline(__always)
    func chunk(at position: Int) -> Chunk { Chunk(start + position) }

    /// A bit for each byte of the chunk at `position` that lies within the text.
    @inline(__always)
    func bounds(at position: Int) -> UInt64 {
        let remaining = max(count &- position, 0)
        // All ones for a full chunk, without a branch: label lengths are too mixed to predict.
        let full = (Chunk.size &- 1 &- remaining) &>> (Int.bitWidth - 1)
        return UInt64(truncatingIfNeeded: (1 &<< remaining) &- 1 | full)
    }

    /// Visits, in order, the positions whose bits `select` sets in the chunk at each offset.
    @inline(__always)
    func forEachPosition(from first: Int = 0, in select: (Int) -> UInt64, _ visit: (Int) -> Void) {
        var offset = first
        while offset < count {
            var bits = select(offset) & bounds(at: offset)
            while bits != 0 {
                visit(offset &+ bits.trailingZeroBitCount)
                bits &= bits &- 1
            }
            offset &+= Chunk.size
        }
    }

    @inline(__always)
    func firstPosition(from first: Int = 0, in select: (Chunk) -> UInt64) -> Int? {
        var offset = first
        while offset < count {
            let bits = select(chunk(at: offset)) & bounds(at: offset)
            if bits != 0 { return offset &+ bits.trailingZeroBitCount }
            offset &+= Chunk.size
        }
        return nil
    }

    @inline(__always)
    func lastPosition(of byte: UInt8) -> Int? {
        var end = count
        while end > 0 {
            let offset = max(end &- Chunk.size, 0)
            let bits = chunk(at: offset).positions(of: byte) & bounds(at: offset)
            if bits != 0 { return offset &+ Chunk.size &- 1 &- bits.leadingZeroBitCount }
            end = offset
        }
        return nil
    }

    /// Starts to bring the first and last bytes into the cache.
    @inline(__always)
    func prefetch() {
        Chunk.prefetch(start)
        Chunk.prefetch(start + count)
    }

    var isASCII: Bool { firstPosition { $0.nonASCIIPositions } == nil }

    /// Of `value<TAB>label<TAB>description`, the label, or the value if there is none.
    @inline(__always)
    var shownColumn: Text {
        let tab = UInt8(ascii: "\t")
        guard let first = firstPosition(in: { $0.positions(of: tab) }) else { return self }
        let second = firstPosition(from: first + 1) { $0.positions(of: tab) } ?? count
        return second > first + 1 ? self[first + 1..<second] : self[0..<first]
    }
}

extension UInt8 {
    var isASCIIWhitespace: Bool { self == UInt8(ascii: " ") || (0x09...0x0D).contains(self) }
}
