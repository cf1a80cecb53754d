import CLinux
import Glibc

/// Keeps what the process prints off the terminal while a form covers it. `release` allocates nothing, since
/// a crash runs it too.
enum HeldOutput {
    nonisolated(unsafe) private static var store: Int32 = -1
    /// The real standard output and standard error, while they are held.
    nonisolated(unsafe) private static var real: (output: Int32, error: Int32) = (-1, -1)

    static var hasOutput: Bool {
        guard store >= 0 else { return false }
        if real.output >= 0 { settle_standard_output() }
        return lseek(store, 0, SEEK_CUR) > 0
    }

    /// Holds each of the two streams that goes to the controlling terminal.
    static func hold() {
        let (holdsOutput, holdsError) = (tcgetpgrp(STDOUT_FILENO) >= 0, tcgetpgrp(STDERR_FILENO) >= 0)
        guard store < 0, holdsOutput || holdsError else { return }
        store = memfd_create("output", memfd_close_on_exec).aboveStandardStreams
        guard store >= 0 else { return }
        if holdsOutput {
            settle_standard_output()
            real.output = divert(STDOUT_FILENO)
        }
        if holdsError { real.error = divert(STDERR_FILENO) }
    }

    /// Puts the streams back, and shows what was written to them.
    static func release() {
        guard store >= 0 else { return }
        let terminal = real.error >= 0 ? STDERR_FILENO : STDOUT_FILENO
        restore(exchange(&real.output, with: -1), as: STDOUT_FILENO)
        restore(exchange(&real.error, with: -1), as: STDERR_FILENO)
        lseek(store, 0, SEEK_SET)
        withUnsafeTemporaryAllocation(byteCount: 1024, alignment: 1) { buffer in
            while case let count = read(store, buffer.baseAddress, buffer.count), count > 0 {
                writeAll(UnsafeRawBufferPointer(rebasing: buffer[..<count]), to: terminal)
            }
        }
        close(exchange(&store, with: -1))
    }

    private static func divert(_ stream: Int32) -> Int32 {
        let saved = fcntl(stream, F_DUPFD_CLOEXEC, 3)
        if saved >= 0 { dup2(store, stream) }
        return saved
    }

    private static func restore(_ saved: Int32, as stream: Int32) {
        guard saved >= 0 else { return }
        dup2(saved, stream)
        close(saved)
    }
}
