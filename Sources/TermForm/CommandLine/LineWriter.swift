import Glibc
import Widgets

/// Writes many lines to standard output, in large pieces.
struct LineWriter: ~Copyable {
    private let buffer = UnsafeMutableRawBufferPointer.allocate(byteCount: 1 << 18, alignment: 1)
    private var count = 0
    private let ending: UInt8
    private let isForTerminal = Output.isTerminal
    private var fault: String?

    init(ending: UInt8) {
        self.ending = ending
    }

    deinit {
        buffer.deallocate()
    }

    mutating func write(_ line: UnsafeRawBufferPointer) {
        if count + line.count >= buffer.count { flush() }
        guard line.count < buffer.count, !isForTerminal else {
            return Output.line(Array(line), ending: ending).withUnsafeBytes { send($0) }
        }
        UnsafeMutableRawBufferPointer(rebasing: buffer[count...]).copyMemory(from: line)
        count += line.count + 1
        buffer[count - 1] = ending
    }

    mutating func finish() throws(Failure) {
        flush()
        if let fault { throw Failure("the result could not be written: \(fault)", status: .unwritten) }
    }

    private mutating func flush() {
        send(UnsafeRawBufferPointer(rebasing: buffer[..<exchange(&count, with: 0)]))
    }

    private mutating func send(_ bytes: UnsafeRawBufferPointer) {
        if fault == nil, writeAll(bytes, to: STDOUT_FILENO) < bytes.count { fault = systemError }
    }
}
