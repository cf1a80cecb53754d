/// Runs a scene on the real terminal, in real time.
@MainActor package final class TerminalHost {
    /// How long a flood of input may put off the drawing.
    private static let longestFrame = TimeSpan.milliseconds(50)

    private let scene: any Scene
    private let terminal: TTY
    private let display: any Display
    private var isInterrupted = false
    private var onEnd: (() -> Void)?
    private lazy var time = RealTime(scene.clock) { [weak self] in self?.drawOrEnd() }

    package init(_ scene: some Scene, inline: Bool = false, effects: ProcessEffects) throws(FormError) {
        self.scene = scene
        do { terminal = try TTY(effects: effects, mode: inline ? .inline : .fullScreen) } catch {
            throw FormError(error)
        }
        do {
            display = inline ? try InlineDisplay(on: terminal) : try FullScreenDisplay(on: terminal)
        } catch {
            terminal.close()
            throw FormError(error)
        }
    }

    /// Returns when the scene has ended and the terminal is as it was.
    package func run() async {
        terminal.onTake = { [unowned self] in
            if scene.discardsEarlyKeys { terminal.keyboard.discardAll() }
            display.open()
            redraw()
        }
        terminal.onRelease = { [unowned self] in display.leave(scene.remains) }
        terminal.onInput = { [unowned self] in time.turn(readInput) }
        terminal.onResize = { [unowned self] in redraw() }
        terminal.onHangUp = { [unowned self] in time.turn { scene.end(.cancelled) } }
        scene.onNeedsDisplay = { [clock = scene.clock] in clock.schedule {} }
        scene.onRefusal = { [keyboard = terminal.keyboard] hasSecret in
            // Those keys were meant for somewhere else, and a password among them would land in plain sight.
            if hasSecret || keyboard.isHolding { keyboard.discardTypedAhead() }
        }
        scene.editOutside = { [terminal] in terminal.edit($0, limit: Limits.fieldBytes) }
        await withCheckedContinuation { continuation in
            onEnd = continuation.resume
            terminal.start()
        }
    }

    /// A terminal that has shrunk and grown again has lost some of the picture, though its size is the same.
    private func redraw() {
        display.forget()
        time.turn {
            scene.needsDisplay = true
            scene.handle(.resize(display.size))
        }
    }

    private func readInput() {
        let deadline = scene.clock.now.advanced(by: Self.longestFrame)
        var (run, count) = ("", 0)
        defer { if !run.isEmpty { scene.handle(.paste(run)) } }
        while scene.outcome == nil, let input = terminal.keyboard.next() {
            if case .key(let key) = input, let scalar = key.typed, !run.isEmpty || scene.takesTypingInRuns {
                run.unicodeScalars.append(scalar)
            } else {
                if !run.isEmpty { scene.handle(.paste(exchange(&run, with: ""))) }
                handle(input)
            }
            count += 1
            if count.isMultiple(of: 64) && scene.clock.now > deadline { return }
        }
    }

    private func handle(_ input: Input) {
        switch input {
        case .key(.control("l")): redraw()
        case .key(.control("z")): terminal.suspendJob()
        default:
            let wasSubmitting = scene.isSubmitting
            scene.handle(input)
            isInterrupted = input == .key(.control("c"))
            if scene.isSubmitting && !wasSubmitting { terminal.keyboard.hold() }
            if scene.isAnswered { terminal.keyboard.holdFirmly() }
        }
    }

    private func drawOrEnd() {
        guard scene.outcome == nil else { return close() }
        if terminal.keyboard.isHolding && !scene.isSubmitting { terminal.resumeKeyboard() }
        if scene.isAnswered && terminal.isOwned { terminal.keyboard.holdFirmly() }
        guard display.makeRoomForOutput() || scene.needsDisplay else { return }
        display.show(scene.render(), theme: scene.theme)
        scene.needsDisplay = false
    }

    private func close() {
        guard let onEnd = onEnd.take() else { return }
        time.stop()
        scene.onRefusal = nil
        scene.editOutside = nil
        terminal.close()
        display.close()
        if isInterrupted { terminal.interruptJob() }
        onEnd()
    }
}
