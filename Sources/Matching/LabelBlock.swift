/// An immutable run of labels, compact, with whatever is precomputed to search them.
package final class LabelBlock: Sendable {
    private let buffer: TextBuffer
    private let extents: [Extent]
    /// Nil when every label is ASCII, and so is searched as it is.
    private let folded: FoldedLabels?
    let longestLabel: Int
    let byteCount: Int

    package convenience init(_ labels: some Sequence<String>) {
        var bytes: [UInt8] = []
        var extents: [Extent] = []
        for label in labels {
            let start = bytes.count
            bytes.append(contentsOf: label.utf8)
            extents.append(Extent(start..<bytes.count))
        }
        let buffer = TextBuffer(copying: bytes)
        self.init(buffer: buffer, extents: extents, isASCII: buffer.text.isASCII)
    }

    init(buffer: TextBuffer, extents: [Extent], isASCII: Bool) {
        self.buffer = buffer
        self.extents = extents
        folded = isASCII ? nil : FoldedLabels(extents, in: buffer.text)
        longestLabel = extents.reduce(0) { max($0, $1.count) }
        byteCount = buffer.capacity
    }

    package var count: Int { extents.count }

    func label(at index: Int) -> Text { extents[index].text(in: buffer.text) }

    @inline(__always)
    func searchForm(at index: Int) -> Text { folded?[index] ?? label(at: index) }
}

/// The search forms of those labels of a block that are not ASCII.
private final class FoldedLabels: Sendable {
    private let buffer: TextBuffer
    private let extents: [Extent]
    /// For each label, its place in `extents`, or -1.
    private let places: [Int32]

    init(_ labels: [Extent], in text: Text) {
        var folding = Folding()
        var bytes: [UInt8] = []
        var extents: [Extent] = []
        places = labels.map { extent in
            let label = extent.text(in: text)
            if label.isASCII { return -1 }
            let start = bytes.count
            folding.appendSearchForm(of: String(decoding: label.bytes, as: UTF8.self), to: &bytes)
            extents.append(Extent(start..<bytes.count))
            return Int32(extents.count - 1)
        }
        self.extents = extents
        buffer = TextBuffer(copying: bytes)
    }

    @inline(__always)
    subscript(index: Int) -> Text? {
        let place = Int(places[index])
        return place < 0 ? nil : extents[place].text(in: buffer.text)
    }
}
