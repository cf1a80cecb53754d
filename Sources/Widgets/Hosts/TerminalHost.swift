import Glibc

/// Runs a scene on the whole of the real terminal, in real time.
@MainActor package final class TerminalHost {
    /// How long a lone Esc waits to become the start of a sequence.
    private static let escapeDelay = TimeSpan.milliseconds(25)
    /// How long a flood of input may put off the drawing.
    private static let longestFrame = TimeSpan.milliseconds(50)

    private let scene: any Scene
    private let terminal: TTY
    private let screen: FullScreenDisplay
    private var decoder = KeyDecoder()
    private var escapeTimer: (any Cancellable)?
    private var lastDraw = Instant()
    private var isInterrupted = false
    private var onEnd: (() -> Void)?
    private lazy var time = RealTime(scene.clock) { [weak self] in self?.drawOrEnd() }

    package init(_ scene: some Scene) throws(FormError) {
        self.scene = scene
        do { terminal = try TTY() } catch { throw FormError(error) }
        do {
            screen = try FullScreenDisplay(on: terminal)
        } catch {
            terminal.close()
            throw FormError(error)
        }
    }

    /// Returns when the scene has ended and the terminal is as it was.
    package func run() async {
        terminal.onBytes = { [unowned self] in take(decoder.decode($0)) }
        terminal.onHangUp = { [unowned self] in time.turn { scene.end(.cancelled) } }
        terminal.onResize = { [unowned self] in take([.resize(terminal.size)]) }
        terminal.onSuspend = { [unowned self] in screen.leave() }
        terminal.onResume = { [unowned self] in show() }
        terminal.onFatalSignal = { [unowned self] in
            scene.end(.interrupted)
            close()
        }
        scene.onNeedsDisplay = { [clock = scene.clock] in clock.schedule {} }
        await withCheckedContinuation { continuation in
            onEnd = continuation.resume
            show()
            if onEnd != nil { terminal.startReading() }
        }
    }

    private func show() {
        screen.open()
        take([.resize(terminal.size)])
    }

    private func take(_ inputs: [Input]) {
        escapeTimer = nil
        time.turn {
            scene.needsDisplay = true
            inputs.forEach(handle)
            guard decoder.isWaiting else { return }
            let due = scene.clock.now.advanced(by: Self.escapeDelay)
            escapeTimer = scene.clock.schedule(after: due, interval: .zero) { [unowned self] in
                // The rest of a sequence may be waiting, if the process was held up.
                if !terminal.hasInput { decoder.timeOut().forEach(handle) }
            }
        }
    }

    private func handle(_ input: Input) {
        switch input {
        case .key(.control("l")): screen.forget()
        case .key(.control("z")): terminal.signalJob(SIGTSTP)
        case .key(.control("c")) where scene.outcome == nil:
            isInterrupted = true
            scene.handle(input)
        default: scene.handle(input)
        }
    }

    private func drawOrEnd() {
        guard scene.outcome == nil else { return close() }
        let now = scene.clock.now
        let isDraining = terminal.hasInput && lastDraw.distance(to: now) < Self.longestFrame
        guard scene.needsDisplay, !isDraining else { return }
        screen.show(scene.render(), theme: scene.theme)
        scene.needsDisplay = false
        lastDraw = now
    }

    private func close() {
        guard let onEnd = onEnd.take() else { return }
        time.stop()
        screen.close()
        terminal.close()
        if isInterrupted { terminal.signalJob(SIGINT) }
        onEnd()
    }
}
