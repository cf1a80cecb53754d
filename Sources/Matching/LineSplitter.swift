/// Turns the bytes of whole lines into a block, cleaning them where they lie.
struct LineSplitter {
    private static var escape: UInt8 { 0x1B }

    private let separator: UInt8
    private var folding = Folding()

    init(separator: UInt8) { self.separator = separator }

    /// The last line needs no separator.
    mutating func block(from buffer: TextBuffer, count: Int) -> LabelBlock {
        let text = buffer.text[0..<count]
        var extents: [Extent] = []
        var start = 0
        var escapes: UInt64 = 0
        var nonASCII: UInt64 = 0

        @inline(__always)
        func addLine(endingAt end: Int, hasEscapes: Bool) {
            var length = end &- start
            if hasEscapes, separator != 0 {
                length = Self.removeColourCodes(from: buffer.start + start, count: length)
            }
            if separator != 0, length > 0, text[start &+ length &- 1] == UInt8(ascii: "\r") { length &-= 1 }
            let line = start..<start &+ length
            let isBlank = separator == 0 ? line.isEmpty : line.allSatisfy { text[$0].isASCIIWhitespace }
            if !isBlank { extents.append(Extent(line)) }
            start = end &+ 1
        }

        text.forEachPosition { offset in
            let chunk = text.chunk(at: offset)
            escapes |= chunk.positions(of: Self.escape) & text.bounds(at: offset)
            nonASCII |= chunk.nonASCIIPositions & text.bounds(at: offset)
            return chunk.positions(of: separator)
        } _: { end in
            addLine(endingAt: end, hasEscapes: escapes != 0)
        }
        if start < count { addLine(endingAt: count, hasEscapes: escapes != 0) }
        return LabelBlock(buffer: buffer, extents: extents, isASCII: nonASCII == 0, folding: &folding)
    }

    /// Returns the new length.
    private static func removeColourCodes(from line: UnsafeMutablePointer<UInt8>, count: Int) -> Int {
        let text = Text(start: line, count: count)
        guard var read = text.firstPosition(in: { $0.positions(of: escape) }) else { return count }
        var written = read
        while read < count {
            if let end = endOfColourCode(at: read, in: text) {
                read = end
            } else {
                line[written] = line[read]
                written += 1
                read += 1
            }
        }
        return written
    }

    /// A code is `ESC [ parameters m`, or the same ending in `K`, which grep and GCC write after each colour.
    private static func endOfColourCode(at start: Int, in text: Text) -> Int? {
        guard text[start] == escape, start + 2 < text.count, text[start + 1] == UInt8(ascii: "[") else {
            return nil
        }
        let parameters = UInt8(ascii: "0")...UInt8(ascii: ";")
        guard let last = (start + 2..<text.count).first(where: { !parameters.contains(text[$0]) }) else {
            return nil
        }
        return text[last] == UInt8(ascii: "m") || text[last] == UInt8(ascii: "K") ? last + 1 : nil
    }
}
