import Glibc

/// Reads a descriptor in batches of whole lines: large ones while it is fast, prompt ones while it is slow.
struct BatchReader {
    typealias Batch = (buffer: TextBuffer, count: Int, isFull: Bool)

    /// Small, so that a short list costs little and a long one shows its first lines at once.
    private static let firstCapacity = 1 << 16
    /// How long a whole line may wait for others to share its batch.
    private static let patience = Duration.milliseconds(8)

    private let descriptor: Int32
    private let separator: UInt8
    private var bytesAllowed: Int
    private var buffer = TextBuffer(capacity: firstCapacity)
    private var count = 0
    /// How many bytes of the buffer are whole lines.
    private var wholeCount = 0
    private var isAtEnd = false

    init(descriptor: Int32, separator: UInt8, byteLimit: Int) {
        self.descriptor = descriptor
        self.separator = separator
        bytesAllowed = byteLimit
    }

    mutating func next() throws(LineReader.Failure) -> Batch? {
        while wholeCount == 0, !isAtEnd {
            if count == buffer.capacity { keep(0..<count) }
            if try waitForInput(milliseconds: -1) { try readOnce() }
        }
        let deadline = ContinuousClock.now + Self.patience
        while !isAtEnd, count < buffer.capacity, case let left = deadline - .now, left > .zero {
            if try waitForInput(milliseconds: Int32(left / .milliseconds(1)) + 1) { try readOnce() }
        }
        return wholeCount > 0 ? takeWholeLines() : nil
    }

    private mutating func takeWholeLines() -> Batch {
        var batch = (buffer: buffer, count: wholeCount, isFull: count == buffer.capacity)
        let rest = wholeCount..<count
        if wholeCount > buffer.capacity / 8 * 7 {
            keep(rest)
        } else {
            // A block lives as long as the list, so it must not hold on to unused room.
            batch.buffer = TextBuffer(copying: buffer.text[0..<wholeCount].bytes)
            buffer.start.moveInitialize(from: buffer.start + rest.lowerBound, count: rest.count)
        }
        count = rest.count
        wholeCount = 0
        return batch
    }

    /// Moves an unfinished line to a new buffer with room for more.
    private mutating func keep(_ range: Range<Int>) {
        let capacity = max(TextBuffer.streamCapacity, 2 * range.count)
        buffer = withExtendedLifetime(buffer) {
            TextBuffer(copying: $0.text[range].bytes, capacity: capacity)
        }
    }

    private mutating func readOnce() throws(LineReader.Failure) {
        let added = Glibc.read(descriptor, buffer.start + count, buffer.capacity - count)
        guard added >= 0 else { return try failUnlessTransient() }
        bytesAllowed -= added
        if bytesAllowed < 0 { throw .tooManyBytes }
        if added == 0 {
            isAtEnd = true
            wholeCount = count
        } else if let last = buffer.text[count..<count + added].lastPosition(of: separator) {
            wholeCount = count + last + 1
        }
        count += added
    }

    private func waitForInput(milliseconds: Int32) throws(LineReader.Failure) -> Bool {
        // poll ignores a negative descriptor, and would wait for ever.
        guard descriptor >= 0 else { throw .unreadable(errno: EBADF) }
        var request = pollfd(fd: descriptor, events: Int16(POLLIN), revents: 0)
        let ready = poll(&request, 1, milliseconds)
        if ready < 0 { try failUnlessTransient() }
        return ready > 0
    }

    private func failUnlessTransient() throws(LineReader.Failure) {
        guard errno == EINTR || errno == EAGAIN else { throw .unreadable(errno: errno) }
    }
}
