/// An immutable run of labels, compact, with whatever is precomputed to search them.
package final class LabelBlock: Sendable {
    private let buffer: TextBuffer
    private let extents: FixedArray<Extent>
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
        self.extents = FixedArray(extents)
        folded = isASCII ? nil : FoldedLabels(extents, in: buffer.text)
        longestLabel = extents.reduce(0) { max($0, $1.count) }
        byteCount = buffer.capacity
    }

    package var count: Int { extents.elements.count }

    func label(at index: Int) -> Text { extents.elements[index].text(in: buffer.text) }

    var searchForms: SearchForms {
        SearchForms(
            text: buffer.text, extents: extents.elements,
            foldedText: folded?.buffer.text ?? buffer.text, foldedExtents: folded?.extents.elements)
    }
}

/// What is searched for each label of a block, borrowed from it.
struct SearchForms {
    fileprivate let text: Text
    fileprivate let extents: UnsafeBufferPointer<Extent>
    fileprivate let foldedText: Text
    fileprivate let foldedExtents: UnsafeBufferPointer<Extent>?

    @inline(__always)
    subscript(index: Int) -> Text {
        if let folded = foldedExtents?[index], folded.isPresent { return folded.text(in: foldedText) }
        return extents[index].text(in: text)
    }
}

/// The search forms of those labels of a block that are not ASCII.
private struct FoldedLabels {
    let buffer: TextBuffer
    /// One for each label of the block, absent for those that are ASCII.
    let extents: FixedArray<Extent>

    init(_ labels: [Extent], in text: Text) {
        var folding = Folding()
        var bytes: [UInt8] = []
        let extents = labels.map { extent in
            let label = extent.text(in: text)
            if label.isASCII { return Extent.absent }
            let start = bytes.count
            folding.appendSearchForm(of: String(decoding: label.bytes, as: UTF8.self), to: &bytes)
            return Extent(start..<bytes.count)
        }
        self.extents = FixedArray(extents)
        buffer = TextBuffer(copying: bytes)
    }
}
