import CLinux
import Glibc
import Widgets

/// An open file that is closed when this is freed. Its number is never a standard stream's, even if that
/// stream is closed, so handing a child one stream cannot overwrite another.
final class Descriptor: Sendable {
    let number: Int32

    /// Takes over what a system call has just returned.
    private init(adopting opened: Int32) throws(Refusal) {
        guard opened >= 0 else { throw Refusal(systemError) }
        defer { close(opened) }
        let copy = fcntl(opened, F_DUPFD_CLOEXEC, STDERR_FILENO + 1)
        guard copy >= 0 else { throw Refusal(systemError) }
        number = copy
    }

    deinit {
        close(number)
    }

    /// A file in memory, to be read from its start.
    static func holding(_ bytes: [UInt8]) throws(Refusal) -> Descriptor {
        let file = try Descriptor(adopting: memfd_create("input", memfd_close_on_exec))
        let count = bytes.withUnsafeBytes { writeAll($0, to: file.number) }
        guard count == bytes.count, lseek(file.number, 0, SEEK_SET) == 0 else {
            throw Refusal(systemError)
        }
        return file
    }

    static func pipe() throws(Refusal) -> (reading: Descriptor, writing: Descriptor) {
        var ends: [Int32] = [-1, -1]
        guard pipe2(&ends, O_CLOEXEC) == 0 else { throw Refusal(systemError) }
        // Both are adopted before either can throw, so that neither is left open.
        let adopted = ends.map { end in Result { () throws(Refusal) in try Descriptor(adopting: end) } }
        return (try adopted[0].get(), try adopted[1].get())
    }
}
