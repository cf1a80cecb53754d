import CLinux
import Glibc

/// Collects signals while it lives, and then gives them back to their old handlers.
///
/// Dispatch's signal sources cannot be undone on Linux, so this uses a pipe.
final class SignalWatch {
    private static let pipe: [Int32] = {
        var ends: [Int32] = [-1, -1]
        pipe2(&ends, O_CLOEXEC | O_NONBLOCK)
        return ends
    }()

    /// Readable when a signal has come, and when a watch has ended.
    static var descriptor: Int32 { pipe[0] }
    private let handlers: [SignalHandler]

    init(_ signals: [Int32]) {
        // A signal that the caller chose to ignore, as nohup does, stays ignored.
        handlers = signals.filter { !SignalHandler.isIgnored($0) }.map { signal in
            SignalHandler(signal, flags: SA_RESTART, Self.handler)
        }
    }

    /// The next signal that has come; 0 is the mark that an earlier watch left.
    func next() -> Int32? {
        var signal: Int32 = 0
        return read(Self.descriptor, &signal, 4) == 4 ? signal : nil
    }

    deinit {
        Self.handler(0)
        for handler in handlers {
            handler.restore()
        }
    }

    /// Does what a signal does by default: ends the process, or stops it until it is continued.
    static func raiseByDefault(_ signal: Int32) {
        var (only, mask) = (sigset_t(), sigset_t())
        sigaddset(&only, signal)
        let handler = SignalHandler(signal, flags: 0, SIG_DFL)
        pthread_sigmask(SIG_UNBLOCK, &only, &mask)
        raise(signal)
        pthread_sigmask(SIG_SETMASK, &mask, nil)
        handler.restore()
    }

    private static let handler: @convention(c) (Int32) -> Void = { signal in
        let savedError = errno
        var signal = signal
        _ = write(SignalWatch.pipe[1], &signal, 4)
        errno = savedError
    }
}

/// Installs a handler, and remembers the one before.
struct SignalHandler {
    private let signal: Int32
    private var previous = sigaction()

    init(_ signal: Int32, flags: Int32, _ handler: (@convention(c) (Int32) -> Void)?) {
        self.signal = signal
        var action = sigaction()
        action.__sigaction_handler.sa_handler = handler
        action.sa_flags = flags
        sigaction(signal, &action, &previous)
    }

    static func isIgnored(_ signal: Int32) -> Bool {
        var action = sigaction()
        sigaction(signal, nil, &action)
        return unsafeBitCast(action.__sigaction_handler, to: Int.self) == unsafeBitCast(SIG_IGN, to: Int.self)
    }

    func restore() {
        var previous = previous
        sigaction(signal, &previous, nil)
    }
}
