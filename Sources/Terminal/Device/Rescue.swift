import CLinux
import Glibc

/// Puts the terminal back if a signal, a crash or `exit` ends the process. It does so in the handler itself,
/// allocating nothing, since the main actor may be stuck or be what crashed.
enum Rescue {
    /// These are taken even from the Swift runtime, whose backtrace prompt would be lost behind the form.
    private static let crashes = [SIGQUIT, SIGILL, SIGTRAP, SIGABRT, SIGBUS, SIGFPE, SIGSEGV, SIGSYS]
    private static let otherFatalSignals =
        [SIGHUP, SIGINT, SIGUSR1, SIGUSR2, SIGPIPE, SIGALRM, SIGTERM, SIGSTKFLT]
        + [SIGXCPU, SIGXFSZ, SIGVTALRM, SIGPROF, SIGIO, SIGPWR]
        + (__libc_current_sigrtmin()...__libc_current_sigrtmax())

    /// Never freed, since a handler on another thread may be reading it.
    nonisolated(unsafe) private static let reset = UnsafeMutableBufferPointer<UInt8>.allocate(capacity: 1024)
    nonisolated(unsafe) private static var resetCount = 0
    nonisolated(unsafe) private static var descriptor: Int32 = -1
    nonisolated(unsafe) private static var settings = termios()
    nonisolated(unsafe) private static var handlers: [SignalHandler] = []
    nonisolated(unsafe) private static var stack = stack_t(
        ss_sp: malloc(1 << 16), ss_flags: 0, ss_size: 1 << 16)
    private static let watchExit: Void = { atexit { Rescue.restore() } }()

    /// The descriptor must not block.
    static func arm(descriptor: Int32, settings: termios) {
        (self.descriptor, self.settings) = (descriptor, settings)
        _ = (watchExit, reset)
        prepareThread()
        let signals =
            crashes.filter { !SignalHandler(keeping: $0).wasIgnored }
            + otherFatalSignals.filter { SignalHandler(keeping: $0).wasDefault }
        handlers = signals.map {
            SignalHandler($0, flags: SA_ONSTACK) { signal in
                Rescue.restore()
                SignalHandler.raiseByDefault(signal)
            }
        }
    }

    /// Notes what undoes all that the display has done.
    static func setReset(_ sequence: String) {
        resetCount = reset.update(fromContentsOf: sequence.utf8.prefix(reset.count))
    }

    static func disarm() {
        descriptor = -1
        for handler in exchange(&handlers, with: []) {
            handler.restore()
        }
    }

    /// Lets the handler run even when this thread has overflowed its stack.
    static func prepareThread() {
        if descriptor >= 0 { sigaltstack(&stack, nil) }
    }

    private static func restore() {
        guard descriptor >= 0, tcgetpgrp(descriptor) == getpgrp() else { return }
        let isReading = sendReset()
        tcsetattr(descriptor, TCSANOW, &settings)
        if isReading { HeldOutput.release() }
    }

    /// Returns false if the terminal is not reading. Then what waits for it is dropped, to make room.
    private static func sendReset() -> Bool {
        for attempt in 0..<20 {
            if write(descriptor, reset.baseAddress, resetCount) == resetCount { return attempt < 10 }
            if attempt >= 10 { tcflush(descriptor, TCOFLUSH) }
            poll(nil, 0, 5)
        }
        return false
    }
}
