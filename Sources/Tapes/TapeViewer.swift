import Widgets

extension Replay {
    /// Plays a tape on the real terminal, under a playhead. Space pauses, Left and Right step, Up and Down
    /// change the speed, and Esc stops.
    ///
    /// - Throws: A `TapeFailure`, or a `FormError` if the viewer was stopped or could not be shown.
    public func watch(_ tape: Tape) async throws {
        let viewer = TapeViewer(tape, on: self)
        try await TerminalHost(viewer, effects: form.processEffects).run()
        if let failure = viewer.player.playback.failure { throw failure }
        guard viewer.player.isFinished else { throw FormError.cancelled }
    }
}

/// The scene that shows a `TapePlayer`.
@MainActor private final class TapeViewer: Scene {
    let clock = FormClock()
    let player: TapePlayer
    private(set) var outcome: Form.Outcome?
    var needsDisplay = true
    var onNeedsDisplay: (() -> Void)?
    var onRefusal: ((Bool) -> Void)?
    let discardsEarlyKeys = false
    let remains: Screen? = nil
    var editOutside: ((String) -> Result<String, EditorFailure>)?
    let isSubmitting = false
    let isAnswered = false
    let takesTypingInRuns = false
    private var size = Size.standard
    private var subscriptions: Set<AnyCancellable> = []

    init(_ tape: Tape, on replay: Replay) {
        player = TapePlayer(tape, on: replay, clock: clock)
        player.objectWillChange.sink { [unowned self] in needsDisplay = true }.store(in: &subscriptions)
        player.$isFinished.sink { [unowned self] in if $0 { outcome = .submitted } }.store(in: &subscriptions)
    }

    var theme: Theme { player.playback.form.theme }

    func handle(_ input: Input) {
        switch input {
        case .resize(let newSize): size = newSize
        case .key(.space): player.togglePause()
        case .key(.left), .key(.right): player.step(forward: input == .key(.right))
        case .key(.up), .key(.down): player.changeSpeed(faster: input == .key(.up))
        case .key(.escape), .key("q"): end(.cancelled)
        case .key(.control("c")): end(.interrupted)
        default: break
        }
    }

    func end(_ newOutcome: Form.Outcome) {
        outcome = newOutcome
        player.playback.form.end(newOutcome)
    }

    func render() -> Screen {
        var canvas = Canvas(size: size, masksSecrets: true)
        let (frame, top) = (player.frame, max(size.rows - 2, 0))
        canvas.within(Rectangle(size: Size(rows: top, columns: size.columns))) { $0.draw(frame.screen) }

        let state =
            " \(player.isPlaying ? "playing" : "paused ") \(player.speed)x  \(seconds(frame.time))/\(seconds(player.duration)) s "
        let column = canvas.write(state, row: top, .title)
        let fraction = player.duration > 0 ? frame.time.timeInterval / player.duration.timeInterval : 1
        canvas.drawTrack(filled: fraction, row: top, column: column, width: size.columns - column - 1, .focus)

        let hints = "Space pause  ←→ step  ↑↓ speed  Esc stop "
        let room = size.columns >= 70 ? size.columns - hints.displayWidth : size.columns
        canvas.write(frame.step.truncated(to: room - 2), row: top + 1, column: 1)
        canvas.write(hints, row: top + 1, column: room, .quiet)
        return canvas.screen
    }

    private func seconds(_ time: TimeSpan) -> Double { (time.timeInterval * 10).rounded() / 10 }
}
