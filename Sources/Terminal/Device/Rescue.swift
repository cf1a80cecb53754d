import CLinux
import Glibc

/// Puts the terminal back if the process crashes or calls `exit`, and shows what went to standard error
/// while the form covered it. What a crash runs here allocates nothing.
enum Rescue {
    nonisolated(unsafe) private static var descriptor: Int32 = -1
    nonisolated(unsafe) private static var settings = termios()
    nonisolated(unsafe) private static var reset: [UInt8] = []
    nonisolated(unsafe) private static var realError: Int32 = -1
    nonisolated(unsafe) private static var handlers: [SignalHandler] = []
    nonisolated(unsafe) private static var stack = stack_t(
        ss_sp: malloc(1 << 16), ss_flags: 0, ss_size: 1 << 16)
    private static let watchExit: Void = { atexit { Rescue.restore() } }()

    static func arm(descriptor: Int32, settings: termios) {
        (self.descriptor, self.settings) = (descriptor, settings)
        watchExit
        prepareThread()
        handlers = [SIGILL, SIGTRAP, SIGABRT, SIGBUS, SIGFPE, SIGSEGV, SIGPIPE].filter {
            !SignalHandler.isIgnored($0)
        }.map {
            SignalHandler($0, flags: SA_ONSTACK) { signal in
                Rescue.restore()
                SignalWatch.raiseByDefault(signal)
            }
        }
    }

    static func disarm() {
        descriptor = -1
        for handler in exchange(&handlers, with: []) {
            handler.restore()
        }
    }

    /// Lets the handler run even when this thread has overflowed its stack.
    static func prepareThread() {
        sigaltstack(&stack, nil)
    }

    /// Notes the bytes that undo the full screen, and holds back standard error if it would draw over it.
    static func coverScreen(reset: String) {
        self.reset = Array(reset.utf8)
        guard realError < 0, isatty(STDERR_FILENO) == 1 else { return }
        let held = memfd_create("stderr", memfd_close_on_exec)
        guard held >= 0 else { return }
        realError = fcntl(STDERR_FILENO, F_DUPFD_CLOEXEC, 3)
        dup2(held, STDERR_FILENO)
        close(held)
    }

    static func uncoverScreen() {
        reset = []
        releaseStandardError()
    }

    private static func restore() {
        guard descriptor >= 0 else { return }
        _ = write(descriptor, reset, reset.count)
        tcsetattr(descriptor, TCSANOW, &settings)
        releaseStandardError()
    }

    private static func releaseStandardError() {
        guard realError >= 0 else { return }
        lseek(STDERR_FILENO, 0, SEEK_SET)
        withUnsafeTemporaryAllocation(byteCount: 1024, alignment: 1) { buffer in
            while case let count = read(STDERR_FILENO, buffer.baseAddress, buffer.count), count > 0 {
                _ = write(realError, buffer.baseAddress, count)
            }
        }
        dup2(realError, STDERR_FILENO)
        close(exchange(&realError, with: -1))
    }
}
