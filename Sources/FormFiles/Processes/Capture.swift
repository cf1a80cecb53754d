import Glibc
import Widgets

/// A pipe that keeps the start of what a child writes. The rest is read and dropped, so the child never waits.
final class Capture: @unchecked Sendable {
    /// What was written.
    struct Contents {
        fileprivate(set) var bytes: [UInt8] = []
        /// Whether there was more than the limit.
        fileprivate(set) var isCut = false

        var text: String { String(decoding: bytes, as: UTF8.self) }
    }

    private static let queue = DispatchQueue(label: "capture")

    /// The child's end.
    let inlet: Descriptor
    private let outlet: Descriptor
    private let limit: Int
    private let reader: any DispatchSourceRead
    /// Touched only on the queue.
    private var contents = Contents()

    init(limit: Int) throws(Refusal) {
        (outlet, inlet) = try Descriptor.pipe()
        guard fcntl(outlet.number, F_SETFL, O_NONBLOCK) == 0 else { throw Refusal(systemError) }
        self.limit = limit
        reader = DispatchSource.makeReadSource(fileDescriptor: outlet.number, queue: Self.queue)
        reader.setEventHandler { [weak self] in self?.readOnce() }
        // The descriptor must stay open for as long as it is watched.
        reader.setCancelHandler { [outlet] in withExtendedLifetime(outlet) {} }
        reader.activate()
    }

    deinit {
        reader.cancel()
    }

    /// All that has been written so far. It does not wait for the pipe to close, which a stray child can prevent.
    func drain() -> Contents {
        Self.queue.sync {
            while !contents.isCut, readOnce() {}
            return contents
        }
    }

    /// Returns false if there was nothing to read.
    @discardableResult
    private func readOnce() -> Bool {
        var buffer = [UInt8](repeating: 0, count: 1 << 16)
        let count = read(outlet.number, &buffer, buffer.count)
        guard count > 0 else { return false }
        let room = limit - contents.bytes.count
        contents.bytes += buffer.prefix(min(count, room))
        if count > room { contents.isCut = true }
        return true
    }
}
