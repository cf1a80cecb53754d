import CLinux
import Dispatch
import Glibc

/// The controlling terminal, borrowed from `init` to `close()`. Whatever ends the process meanwhile, its
/// settings are put back first.
@MainActor package final class TTY {
    let descriptor: Int32
    /// The settings that the terminal had, and gets back.
    package private(set) var original = termios()

    package var onBytes: (ArraySlice<UInt8>) -> Void = { _ in }
    package var onHangUp: () -> Void = {}
    package var onResize: () -> Void = {}
    /// Gives the terminal up, before a stop.
    package var onSuspend: () -> Void = {}
    package var onResume: () -> Void = {}
    /// Ends the form and closes the terminal, before the process ends by a signal.
    package var onFatalSignal: () -> Void = {}

    private var hasHungUp = false
    private var buffer = [UInt8](repeating: 0, count: 4096)
    private var signals: SignalWatch?
    private static var isBorrowed = false

    package init() throws(TerminalError) {
        guard !Self.isBorrowed else { throw .terminalInUse }
        descriptor = open("/dev/tty", O_RDWR | O_CLOEXEC)
        guard descriptor >= 0 else { throw .noTerminal }
        Self.isBorrowed = true
        tcgetattr(descriptor, &original)
        Rescue.arm(descriptor: descriptor, settings: original)
        signals = SignalWatch([SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGTSTP, SIGCONT, SIGWINCH])
    }

    package var size: Size {
        var window = winsize()
        guard ioctl(descriptor, UInt(TIOCGWINSZ), &window) == 0, window.ws_row > 0, window.ws_col > 0 else {
            return .standard
        }
        return Size(rows: Int(window.ws_row), columns: Int(window.ws_col))
    }

    package var hasInput: Bool {
        var request = pollfd(fd: descriptor, events: Int16(POLLIN), revents: 0)
        return poll(&request, 1, 0) > 0
    }

    /// Sleeps on a queue of its own until there is input or a signal. `sync` then usually runs the main
    /// actor's work on that same thread, where a read source would wake a second one for every key.
    package func startReading() {
        DispatchQueue(label: "terminal").async { [weak self, descriptor] in
            var watched = [descriptor, SignalWatch.descriptor].map {
                pollfd(fd: $0, events: Int16(POLLIN), revents: 0)
            }
            repeat {
                poll(&watched, 2, -1)
            } while DispatchQueue.main.sync(execute: { self?.attend(to: &watched) == true })
        }
    }

    package func apply(_ settings: termios) {
        var settings = settings
        tcsetattr(descriptor, TCSANOW, &settings)
    }

    package func write(_ text: String) {
        text.write(toDescriptor: descriptor)
    }

    package func close() {
        guard signals.take() != nil else { return }
        apply(original)
        Rescue.disarm()
        Self.isBorrowed = false
        Glibc.close(descriptor)
    }

    /// Signals the whole job, as the terminal itself does for Ctrl-C and Ctrl-Z, so a calling script
    /// hears of it too.
    package func signalJob(_ signal: Int32) {
        kill(0, signal)
    }

    /// Returns false once the terminal is closed.
    private func attend(to watched: inout [pollfd]) -> Bool {
        while watched[1].revents != 0, let signal = signals?.next() {
            receive(signal: signal)
        }
        // Stopping or flushing may have taken the input since it was seen.
        if signals != nil, !hasHungUp, hasInput { read() }
        // A terminal that has gone stays readable for ever.
        if hasHungUp { watched[0].fd = -1 }
        return signals != nil
    }

    private func read() {
        Rescue.prepareThread()
        let count = Glibc.read(descriptor, &buffer, buffer.count)
        if count > 0 {
            onBytes(buffer[..<count])
        } else if count == 0 || (errno != EINTR && errno != EAGAIN) {
            hasHungUp = true
            onHangUp()
        }
    }

    private func receive(signal: Int32) {
        switch signal {
        case 0: break
        case SIGWINCH: onResize()
        case SIGCONT: onResume()
        case SIGTSTP:
            onSuspend()
            apply(original)
            SignalWatch.raiseByDefault(SIGTSTP)
            onResume()
        default:
            onFatalSignal()
            SignalWatch.raiseByDefault(signal)
        }
    }
}
