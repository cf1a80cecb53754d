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
        let remaining = count &- position
        return remaining >= Chunk.size ? .max : (1 &<< UInt64(truncatingIfNeeded: max(remaining, 0))) &- 1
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

    var isASCII: Bool { firstPosition { $0.nonASCIIPositions } == nil }
}
