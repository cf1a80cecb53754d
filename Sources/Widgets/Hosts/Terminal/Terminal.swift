import CLinux
import Glibc

/// The controlling terminal, borrowed from `init` to `close()`. Whatever ends the process meanwhile, its
/// settings are put back first.
@MainActor final class Terminal {
    let descriptor: Int32
    /// The settings that the terminal had, and gets back.
    private(set) var original = termios()

    var onBytes: (UnsafeRawBufferPointer) -> Void = { _ in }
    var onHangUp: () -> Void = {}
    var onResize: () -> Void = {}
    /// Gives the terminal up, before a stop.
    var onSuspend: () -> Void = {}
    var onResume: () -> Void = {}
    /// Ends the form and closes the terminal, before the process ends by a signal.
    var onFatalSignal: () -> Void = {}

    private var reader: (any DispatchSourceRead)?
    private var signals: SignalWatch?
    private static var isBorrowed = false

    init() throws(FormError) {
        guard !Self.isBorrowed else { throw .terminalInUse }
        descriptor = open("/dev/tty", O_RDWR | O_CLOEXEC)
        guard descriptor >= 0 else { throw .noTerminal }
        Self.isBorrowed = true
        tcgetattr(descriptor, &original)
        Rescue.arm(descriptor: descriptor, settings: original)
        signals = SignalWatch([SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGTSTP, SIGCONT, SIGWINCH]) { [weak self] in
            self?.receive(signal: $0)
        }
    }

    var size: Size {
        var window = winsize()
        guard ioctl(descriptor, UInt(TIOCGWINSZ), &window) == 0, window.ws_row > 0, window.ws_col > 0 else {
            return .standard
        }
        return Size(rows: Int(window.ws_row), columns: Int(window.ws_col))
    }

    var hasInput: Bool {
        var request = pollfd(fd: descriptor, events: Int16(POLLIN), revents: 0)
        return poll(&request, 1, 0) > 0
    }

    func startReading() {
        // The source may watch its descriptor until some time after it is cancelled, so it has its own.
        let watched = fcntl(descriptor, F_DUPFD_CLOEXEC, 3)
        reader = DispatchSource.makeReadSource(fileDescriptor: watched, queue: .main)
        reader?.setEventHandler { [weak self] in self?.read() }
        reader?.setCancelHandler { Glibc.close(watched) }
        reader?.activate()
    }

    func apply(_ settings: termios) {
        var settings = settings
        tcsetattr(descriptor, TCSANOW, &settings)
    }

    func write(_ text: String) {
        text.write(toDescriptor: descriptor)
    }

    func close() {
        guard signals.take() != nil else { return }
        apply(original)
        Rescue.disarm()
        Self.isBorrowed = false
        reader.take()?.cancel()
        Glibc.close(descriptor)
    }

    /// Signals the whole job, as the terminal itself does for Ctrl-C and Ctrl-Z, so a calling script
    /// hears of it too.
    func signalJob(_ signal: Int32) {
        kill(0, signal)
    }

    private func read() {
        // Stopping or flushing may have taken the input since the source saw it.
        guard hasInput else { return }
        Rescue.prepareThread()
        withUnsafeTemporaryAllocation(byteCount: 4096, alignment: 1) { buffer in
            let count = Glibc.read(descriptor, buffer.baseAddress, buffer.count)
            if count > 0 {
                onBytes(UnsafeRawBufferPointer(rebasing: buffer[..<count]))
            } else if count == 0 || (errno != EINTR && errno != EAGAIN) {
                // A terminal that has gone stays readable for ever.
                reader.take()?.cancel()
                onHangUp()
            }
        }
    }

    private func receive(signal: Int32) {
        switch signal {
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
