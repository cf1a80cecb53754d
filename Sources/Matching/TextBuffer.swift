/// Memory for text, with room after it so that a chunk can be loaded at any position.
///
/// Whoever makes a buffer fills it before sharing it, and from then on it is only read.
final class TextBuffer: @unchecked Sendable {
    private static let padding = 2 * Chunk.size
    /// The capacity for text that is read from a stream. Huge pages are not asked for: where a hypervisor has to
    /// find them first, they are slower than small ones.
    static let streamCapacity = (2 << 20) - padding

    let start: UnsafeMutablePointer<UInt8>
    let capacity: Int

    init(capacity: Int) {
        start = .allocate(capacity: capacity + Self.padding)
        self.capacity = capacity
    }

    convenience init(copying bytes: some Collection<UInt8>, capacity: Int? = nil) {
        self.init(capacity: capacity ?? bytes.count)
        _ = UnsafeMutableBufferPointer(start: start, count: self.capacity).initialize(from: bytes)
    }

    deinit { start.deallocate() }

    var text: Text { Text(start: start, count: capacity) }
}

/// Where one label lies in a buffer.
struct Extent {
    static var absent: Extent { Extent(Int(UInt32.max)..<Int(UInt32.max)) }

    private let start: UInt32
    private let length: UInt32

    init(_ range: Range<Int>) {
        start = UInt32(range.lowerBound)
        length = UInt32(range.count)
    }

    var isPresent: Bool { start != .max }
    var count: Int { Int(length) }

    func text(in whole: Text) -> Text { Text(start: whole.start + Int(start), count: count) }
}
