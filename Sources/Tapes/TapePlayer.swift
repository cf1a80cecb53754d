import Widgets

/// Plays a tape at the pace of a `Player`. It owns the player, so views come and go while it plays on.
@MainActor final class TapePlayer: ObservableObject {
    /// The form as it looked at a moment of the tape.
    struct Frame {
        let screen: Screen
        let time: TimeSpan
        let step: String
    }

    private static let speeds = [0.25, 0.5, 1, 2, 4, 8, 16]
    /// How long the last screen stays up.
    private static let finalPause = TimeSpan.seconds(1)

    @Published private(set) var frame: Frame
    @Published private(set) var isPlaying = true
    @Published private(set) var speed = 1.0
    @Published private(set) var isFinished = false

    let playback: Playback
    let duration: TimeSpan
    private let caption: StepCaption
    private let player: Player
    private let start: Instant
    /// When each cue ends.
    private var stops: [TimeSpan] = []
    /// A form cannot be wound back, so stepping back shows the frames that were kept.
    private var past: [Frame] = []
    private var future: [Frame] = []
    private var progress: AnyCancellable?

    init(_ tape: Tape, on replay: Replay, clock: FormClock) {
        playback = Playback(tape, on: replay.form)
        caption = StepCaption(of: playback)
        start = replay.form.clock.now
        for cue in tape.makeCues() {
            stops.append((stops.last ?? .zero) + (cue.step?.duration ?? .zero))
        }
        duration = stops.last ?? .zero
        player = Player(duration: duration + Self.finalPause, scheduler: clock)
        frame = Frame(screen: replay.screen, time: .zero, step: "")
        progress = PlayheadProgressPublisher(player: player, interval: .milliseconds(25)).sink {
            [weak self] in self?.play(to: $0)
        }
        player.rate = speed
    }

    func togglePause() {
        setPlaying(!isPlaying)
    }

    func changeSpeed(faster: Bool) {
        speed = (faster ? Self.speeds.first { $0 > speed } : Self.speeds.last { $0 < speed }) ?? speed
        if isPlaying { player.rate = speed }
    }

    func step(forward: Bool) {
        setPlaying(false)
        if forward, let next = future.popLast() {
            past.append(exchange(&frame, with: next))
        } else if forward {
            player.seek(to: stops.first { $0 > frame.time } ?? player.duration)
            play(to: player.time)
        } else if let previous = past.popLast() {
            future.append(exchange(&frame, with: previous))
        }
    }

    private func setPlaying(_ plays: Bool) {
        while plays, let next = future.popLast() {
            past.append(exchange(&frame, with: next))
        }
        isPlaying = plays
        player.rate = plays ? speed : 0
    }

    private func play(to time: TimeSpan) {
        var state = playback.proceed(until: start.advanced(by: time))
        if state == .finished { state = playback.finishSubmitting() }
        let reached = min(start.distance(to: playback.form.clock.now), duration)
        if state == .blocked { player.seek(to: reached) }
        if !isPlaying || stops.contains(where: { $0 > frame.time && $0 <= reached }) {
            past = past.suffix(199) + [frame]
        }
        frame = Frame(screen: playback.form.maskedScreen, time: reached, step: caption.text)
        if playback.failure != nil || (state == .finished && time >= player.duration) { isFinished = true }
    }
}
