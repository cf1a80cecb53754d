import CLinux
import Dispatch
import Glibc

/// The one owner of the controlling terminal. It takes it only in the foreground, and gives it back as it was:
/// at `close`, around a stop, and whatever ends the process meanwhile.
@MainActor package final class TTY {
    package enum Mode {
        case fullScreen
        /// Line breaks in output still start new lines.
        case inline
        /// So do they here, and Ctrl-C and Ctrl-Z are still signals.
        case lines
    }

    /// No form needs more of a terminal than this.
    static let largestSize = Size(rows: 250, columns: 500)
    private static var isOpen = false

    package let keyboard: Keyboard
    let descriptor: Int32
    let effects: ProcessEffects
    /// The settings that the terminal had, and gets back.
    package private(set) var original = termios()

    /// Called when the terminal has been taken, at first and after a stop, and before it is given back.
    package var onTake: () -> Void = {}
    package var onRelease: () -> Void = {}
    /// Called when the keyboard may have input.
    package var onInput: () -> Void = {}
    package var onResize: () -> Void = {}
    package var onHangUp: () -> Void = {}
    /// Whether input is wanted. While it is not, it waits in the terminal.
    package var isListening = true {
        didSet { if isListening && exchange(&isReaderDeaf, with: false) { doorbell.ring() } }
    }

    /// The terminal again, opened so as not to block.
    private let promptDescriptor: Int32
    private let mode: Mode
    private let doorbell = Doorbell()
    private var handlers: [SignalHandler] = []
    private var isTaken = false
    private var isClosed = false
    private var hasHungUp = false
    private var isReaderDeaf = false

    /// Opens the terminal. A job in the background is stopped until it is brought to the foreground.
    package init(effects: ProcessEffects, mode: Mode) throws(TerminalError) {
        guard !Self.isOpen else { throw .terminalInUse }
        self.effects = effects
        self.mode = mode
        descriptor = open("/dev/tty", O_RDWR | O_CLOEXEC).aboveStandardStreams
        promptDescriptor = open("/dev/tty", O_RDWR | O_CLOEXEC | O_NONBLOCK).aboveStandardStreams
        keyboard = Keyboard(descriptor: promptDescriptor)
        Self.isOpen = true
        guard promptDescriptor >= 0, waitForForeground() else {
            close()
            throw .noTerminal
        }
        tcgetattr(descriptor, &original)
    }

    /// The part of the terminal that is used.
    package var size: Size {
        let size = fullSize
        return Size(
            rows: min(size.rows, Self.largestSize.rows), columns: min(size.columns, Self.largestSize.columns))
    }

    var fullSize: Size {
        var window = winsize()
        guard ioctl(descriptor, UInt(TIOCGWINSZ), &window) == 0, window.ws_row > 0, window.ws_col > 0 else {
            return .standard
        }
        return Size(rows: Int(window.ws_row), columns: Int(window.ws_col))
    }

    /// Whether the terminal may be touched now. SIGSTOP cannot be caught, so it can be lost without warning.
    package var isOwned: Bool { isTaken && tcgetpgrp(descriptor) == getpgrp() }

    /// Takes the terminal and starts to read it.
    ///
    /// The reader sleeps on a queue of its own. `sync` then usually runs the main actor's work on that same
    /// thread, where a read source would wake a second one for every key.
    package func start() {
        take()
        if mode == .lines { Rescue.setReset("\r\n") }
        DispatchQueue(label: "terminal").async { [self, doorbell, promptDescriptor] in
            var watched = [doorbell.descriptor, promptDescriptor].map {
                pollfd(fd: $0, events: Int16(POLLIN), revents: 0)
            }
            var wait: Wait? = Wait(watchesInput: true, milliseconds: -1)
            while let next = wait {
                poll(&watched, next.watchesInput ? 2 : 1, next.milliseconds)
                wait = DispatchQueue.main.sync { attend(hasRung: watched[0].revents != 0) }
            }
        }
    }

    package func write(_ text: String) {
        if isOwned { text.write(toDescriptor: descriptor) }
    }

    /// Ends the keyboard's hold, and reads at once what was typed meanwhile.
    package func resumeKeyboard() {
        keyboard.resume()
        doorbell.ring()
    }

    /// Stops the whole job, as Ctrl-Z does, and returns once it is in the foreground again.
    package func suspendJob() {
        guard effects.contains(.handlesSignals), !SignalHandler(keeping: SIGTSTP).wasIgnored else { return }
        lend { SignalHandler.signalJob(SIGTSTP) }
    }

    /// Does what Ctrl-C does, unless the caller has declined that. Call it after `close`.
    package func interruptJob() {
        if effects.contains(.interruptsJob) { SignalHandler.signalJob(SIGINT) }
    }

    /// Gives the terminal back while `work` runs.
    package func lend(to work: () -> Void) {
        let wasOwned = isOwned
        release()
        work()
        guard waitForForeground() else { return hangUp() }
        // The user may have changed the settings meanwhile.
        if wasOwned { tcgetattr(descriptor, &original) }
        take()
    }

    package func close() {
        guard !exchange(&isClosed, with: true) else { return }
        release()
        HeldOutput.release()
        Rescue.setReset("")
        Self.isOpen = false
        Glibc.close(descriptor)
        Glibc.close(promptDescriptor)
        doorbell.ring()
    }

    private struct Wait {
        let watchesInput: Bool
        let milliseconds: Int32
    }

    /// Returns what to wait for next, or `nil` once the terminal is closed.
    private func attend(hasRung: Bool) -> Wait? {
        while hasRung, !isClosed, let signal = doorbell.next() {
            switch signal {
            case SIGWINCH: onResize()
            case SIGTSTP: lend { SignalHandler.raiseByDefault(SIGTSTP) }
            case SIGCONT where isOwned: applySettings()
            default: break
            }
        }
        if !isClosed && !hasHungUp && !isOwned { lend {} }
        if !isClosed && !hasHungUp && isListening {
            Rescue.prepareThread()
            onInput()
            if keyboard.hasEnded { hangUp() }
        }
        guard !isClosed else { return nil }
        // A terminal that has gone stays readable for ever.
        isReaderDeaf = hasHungUp || !isListening
        return Wait(
            watchesInput: !isReaderDeaf && !keyboard.isHolding,
            milliseconds: isReaderDeaf ? -1 : keyboard.patience ?? -1)
    }

    private func take() {
        isTaken = true
        if effects.contains(.handlesSignals) {
            Rescue.arm(descriptor: promptDescriptor, settings: original)
            handlers = doorbell.listen(for: [SIGTSTP, SIGCONT, SIGWINCH])
        }
        applySettings()
    }

    private func applySettings() {
        keyboard.resume()
        var settings = original
        cfmakeraw(&settings)
        if mode != .fullScreen { settings.c_oflag = original.c_oflag }
        if mode == .lines {
            if effects.isSuperset(of: [.handlesSignals, .interruptsJob]) {
                settings.c_lflag |= tcflag_t(ISIG)
            }
        }
        tcsetattr(descriptor, TCSANOW, &settings)
        onTake()
    }

    /// While the terminal is not ours, every signal has its usual effect: `kill` ends a stopped job.
    private func release() {
        keyboard.resume()
        if isOwned {
            onRelease()
            tcsetattr(descriptor, TCSANOW, &original)
            HeldOutput.release()
        }
        isTaken = false
        Rescue.disarm()
        for handler in exchange(&handlers, with: []) {
            handler.restore()
        }
    }

    /// The kernel stops a background job that would change the terminal, and tries again whenever it is
    /// continued. It gives up if no shell is left to continue it, or the terminal has gone.
    private func waitForForeground() -> Bool {
        while tcgetpgrp(descriptor) != getpgrp() {
            let failure = SignalHandler.withDefault(SIGTTOU) { tcdrain(descriptor) == 0 ? 0 : errno }
            guard failure == EINTR || failure == 0 && tcgetpgrp(descriptor) >= 0 else { return false }
        }
        return true
    }

    private func hangUp() {
        if !exchange(&hasHungUp, with: true) { onHangUp() }
    }
}
