import Glibc
import Widgets

/// Writes a form's result, and can try again where a failure left off.
struct ResultWriter {
    private var written: [UInt8] = []

    mutating func write(_ bytes: [UInt8]) throws(Refusal) {
        guard bytes.starts(with: written) else {
            throw Refusal("a part of the earlier values has been written already; put them back as they were")
        }
        let count = bytes[written.count...].withUnsafeBytes { writeAll($0, to: STDOUT_FILENO) }
        let cause = systemError
        written = Array(bytes[..<(written.count + count)])
        guard written.count == bytes.count else { throw Refusal(cause) }
    }
}
