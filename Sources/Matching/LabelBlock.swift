/// An immutable run of labels, compact, with whatever is precomputed to search them.
package final class LabelBlock: Sendable {
    private let buffer: TextBuffer
    private let extents: FixedArray<Extent>
    /// Nil when every label is ASCII, and so is searched as it is.
    private let folded: FoldedLabels?
    let longestLabel: Int
    let byteCount: Int

    package convenience init(_ labels: some Sequence<String>) {
        self.init(bytes: labels.lazy.map(\.utf8))
    }

    convenience init(bytes labels: some Sequence<some Sequence<UInt8>>) {
        var bytes: [UInt8] = []
        var extents: [Extent] = []
        for label in labels {
            let start = bytes.count
            bytes.append(contentsOf: label)
            extents.append(Extent(start..<bytes.count))
        }
        let buffer = TextBuffer(copying: bytes)
        var folding = Folding()
        self.init(buffer: buffer, extents: extents, isASCII: buffer.text.isASCII, folding: &folding)
    }

    init(buffer: TextBuffer, extents: [Extent], isASCII: Bool, folding: inout Folding) {
        self.buffer = buffer
        self.extents = FixedArray(extents)
        folded = isASCII ? nil : FoldedLabels(extents, in: buffer.text, folding: &folding)
        longestLabel = extents.reduce(0) { max($0, $1.count) }
        byteCount = buffer.capacity
    }

    package var count: Int { extents.elements.count }

    var labels: Labels { Labels(text: buffer.text, extents: extents.elements) }

    var searchForms: SearchForms { SearchForms(labels: labels, folded: folded?.labels) }
}

/// The labels of a block, borrowed from it.
struct Labels {
    fileprivate let text: Text
    fileprivate let extents: UnsafeBufferPointer<Extent>

    subscript(index: Int) -> Text { extents[index].text(in: text) }
}

/// What is searched for each label of a block, borrowed from it.
struct SearchForms {
    fileprivate let labels: Labels
    fileprivate let folded: Labels?

    @inline(__always)
    subscript(index: Int) -> Text {
        if let folded, folded.extents[index].isPresent { return folded[index] }
        return labels[index]
    }
}

/// The search forms of those labels of a block that are not ASCII.
private struct FoldedLabels {
    let buffer: TextBuffer
    /// One for each label of the block, absent for those that are ASCII.
    let extents: FixedArray<Extent>

    var labels: Labels { Labels(text: buffer.text, extents: extents.elements) }

    init(_ labels: [Extent], in text: Text, folding: inout Folding) {
        var bytes: [UInt8] = []
        let extents = labels.map { extent in
            let label = extent.text(in: text)
            // A label of hundreds of megabytes, whose form might not fit, is searched as it is.
            let mayFit = bytes.count + Folding.greatestGrowth * label.count < UInt32.max
            guard mayFit, !label.isASCII else { return Extent.absent }
            let start = bytes.count
            folding.appendSearchForm(of: String(decoding: label.bytes, as: UTF8.self), to: &bytes)
            return Extent(start..<bytes.count)
        }
        self.extents = FixedArray(extents)
        buffer = TextBuffer(copying: bytes)
    }
}
