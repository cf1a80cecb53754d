import CLinux
import Glibc

/// Installs a handler, and remembers the one before.
struct SignalHandler {
    typealias Function = @convention(c) (Int32) -> Void

    private let signal: Int32
    private var previous = sigaction()

    init(_ signal: Int32, flags: Int32 = 0, _ handler: Function?) {
        self.signal = signal
        var action = sigaction()
        action.__sigaction_handler.sa_handler = handler
        action.sa_flags = flags
        sigaction(signal, &action, &previous)
    }

    /// Only remembers the present handler.
    init(keeping signal: Int32) {
        self.signal = signal
        sigaction(signal, nil, &previous)
    }

    var wasIgnored: Bool { address == unsafeBitCast(SIG_IGN, to: Int.self) }
    var wasDefault: Bool { address == 0 }

    func restore() {
        var previous = previous
        sigaction(signal, &previous, nil)
    }

    /// Runs `body` with a signal at its default and let through, which Dispatch's threads do not do.
    static func withDefault<Result>(_ signal: Int32, _ body: () -> Result) -> Result {
        var (only, mask) = (sigset_t(), sigset_t())
        // If this thread is continued from a stop in order to be killed, it must not stop again first.
        for wanted in [signal, SIGTERM, SIGHUP, SIGINT] { sigaddset(&only, wanted) }
        let handler = SignalHandler(signal, SIG_DFL)
        pthread_sigmask(SIG_UNBLOCK, &only, &mask)
        defer {
            pthread_sigmask(SIG_SETMASK, &mask, nil)
            handler.restore()
        }
        return body()
    }

    /// Does what a signal does by default: ends the process, or stops it until it is continued.
    static func raiseByDefault(_ signal: Int32) {
        withDefault(signal) { _ = raise(signal) }
    }

    /// Signals the whole job, as the terminal itself does for Ctrl-C and Ctrl-Z. If that ends or stops this
    /// process, it does so before returning.
    static func signalJob(_ signal: Int32) {
        guard SignalHandler(keeping: signal).wasDefault else { return _ = kill(0, signal) }
        let ignoring = SignalHandler(signal, SIG_IGN)
        kill(0, signal)
        ignoring.restore()
        raiseByDefault(signal)
    }

    private var address: Int { unsafeBitCast(previous.__sigaction_handler, to: Int.self) }
}
