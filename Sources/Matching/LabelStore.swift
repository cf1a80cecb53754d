/// Labels that only grow. A cheap value to copy, so a background search works on a snapshot.
package struct LabelStore: Sendable {
    private static let labelsPerBlock = 1 << 15
    private static let labelsPerGroup = 64

    private var blocks: [LabelBlock] = []
    /// The index of each block's first label.
    private var starts: [Int] = []
    package private(set) var count = 0
    /// In bytes.
    package private(set) var longestLabel = 0
    private(set) var byteCount = 0

    package init() {}

    package init(_ labels: [String]) {
        for start in stride(from: 0, to: labels.count, by: Self.labelsPerBlock) {
            append(LabelBlock(labels[start...].prefix(Self.labelsPerBlock)))
        }
    }

    package mutating func append(_ block: LabelBlock) {
        guard block.count > 0 else { return }
        precondition(count + block.count <= Match.indexLimit, "Too many labels to rank")
        blocks.append(block)
        starts.append(count)
        count += block.count
        longestLabel = max(longestLabel, block.longestLabel)
        byteCount += block.byteCount
    }

    /// The label, with invalid UTF-8 repaired.
    package subscript(index: Int) -> String {
        withBytes(at: index) { String(decoding: $0, as: UTF8.self) }
    }

    /// Lends the label's bytes exactly as they came.
    package func withBytes<R>(at index: Int, _ body: (UnsafeRawBufferPointer) throws -> R) rethrows -> R {
        let (block, start) = block(holding: index)
        defer { withExtendedLifetime(block) {} }
        return try body(UnsafeRawBufferPointer(block.labels[index - start].bytes))
    }

    /// Lends the bytes of many labels in turn. In ranked order they lie all over memory, so this is several
    /// times faster than `withBytes` on each: it asks for a group of them at once, and the waits overlap.
    package func forEachLabel(at indices: [UInt32], _ body: (UnsafeRawBufferPointer) throws -> Void) rethrows
    {
        defer { withExtendedLifetime(blocks) {} }
        let labels = blocks.map(\.labels)
        var group: [Text] = []
        for first in stride(from: 0, to: indices.count, by: Self.labelsPerGroup) {
            group.removeAll(keepingCapacity: true)
            for index in indices[first...].prefix(Self.labelsPerGroup).lazy.map(Int.init) {
                let place = place(ofBlockHolding: index)
                group.append(labels[place][index - starts[place]])
            }
            for label in group { label.prefetch() }
            for label in group { try body(UnsafeRawBufferPointer(label.bytes)) }
        }
    }

    func block(holding index: Int) -> (block: LabelBlock, start: Int) {
        let place = place(ofBlockHolding: index)
        return (blocks[place], starts[place])
    }

    private func place(ofBlockHolding index: Int) -> Int {
        precondition((0..<count).contains(index), "Index out of range")
        return starts.countOfLeading { $0 <= index } - 1
    }
}

extension Array {
    /// By binary search, so every element that passes must come before every one that does not.
    @inline(__always)
    func countOfLeading(where passes: (Element) -> Bool) -> Int {
        guard !isEmpty else { return 0 }
        var low = 0
        var length = count
        while length > 1 {
            let half = length / 2
            low = passes(self[low + half]) ? low + half : low
            length -= half
        }
        return passes(self[low]) ? low + 1 : low
    }
}
