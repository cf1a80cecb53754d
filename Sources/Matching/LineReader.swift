import Dispatch

/// Reads a file or a pipe as labels, one a line.
package enum LineReader {
    package enum Failure: Error, Equatable {
        case tooManyLines, tooManyBytes
        case unreadable(errno: Int32)
    }

    struct Limits {
        var lines = 10_000_000
        var bytes = 1 << 30
    }

    /// Reads to the end, handing over blocks in order, on the calling thread, as they become available.
    ///
    /// Blank lines are skipped, and a CRLF's CR and colour codes are dropped. With separator 0, nothing
    /// is dropped and only empty items are skipped. Other bytes are kept, valid UTF-8 or not.
    package static func read(
        from descriptor: Int32, separator: UInt8, deliver: (LabelBlock) -> Void
    ) throws(Failure) {
        try read(from: descriptor, separator: separator, limits: Limits(), deliver: deliver)
    }

    static func read(
        from descriptor: Int32, separator: UInt8, limits: Limits, deliver: (LabelBlock) -> Void
    ) throws(Failure) {
        let batches = ReadAhead(
            BatchReader(descriptor: descriptor, separator: separator, byteLimit: limits.bytes))
        var splitter = LineSplitter(separator: separator)
        var lines = 0
        while let batch = try batches.next() {
            // Not near the limit, where a refusal would have to wait for that read to end.
            if batch.isFull, lines + batch.count <= limits.lines { batches.start() }
            let block = splitter.block(from: batch.buffer, count: batch.count)
            lines += block.count
            if lines > limits.lines { throw .tooManyLines }
            if block.count > 0 { deliver(block) }
        }
    }
}

/// Lets another thread read the next batch while the caller splits the last.
///
/// The queue alone touches the state from `start` until `next` has waited for it.
private final class ReadAhead: @unchecked Sendable {
    private let queue = DispatchQueue(label: "reading")
    private var reader: BatchReader
    private var ready: Result<BatchReader.Batch?, LineReader.Failure>?

    init(_ reader: BatchReader) { self.reader = reader }

    func start() {
        queue.async { self.ready = Result { () throws(LineReader.Failure) in try self.reader.next() } }
    }

    func next() throws(LineReader.Failure) -> BatchReader.Batch? {
        guard let result = queue.sync(execute: { ready.take() }) else { return try reader.next() }
        return try result.get()
    }
}
