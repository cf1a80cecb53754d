/// Runs a form in memory, on virtual time. That time stands still while real work, such as a database
/// look-up, is under way, so the same steps always give the same screens.
///
///     let replay = Replay(form)
///     replay.play("ada", .wait(.milliseconds(500)))
///     #expect(replay.screen.contains("available"))
@MainActor public final class Replay {
    /// The form that is being played.
    public let form: Form

    /// Opens a form on a screen of some size.
    public init(_ form: Form, size: Size = .standard) {
        self.form = form
        form.handle(.resize(size))
        form.clock.time.advance()
    }

    /// What a terminal would show now. Passwords are always masked.
    public var screen: Screen { form.renderer.render(masksSecrets: true) }

    /// Submits the form as it stands: waits for every check, with no pause for typing, then presses the
    /// button. The form's `outcome` and its fields' verdicts tell what came of it.
    public func submit() {
        while form.outcome == nil, form.hasPendingCheck, let next = form.clock.time.nextDate {
            play(.wait(form.clock.now.distance(to: next)))
        }
        if form.isValid { form.submission.request() }
        play([])
    }

    /// Plays steps, blocking while real work is under way.
    public func play(_ steps: Step...) {
        play(steps)
    }

    /// Plays steps, blocking while real work is under way.
    public func play(_ steps: [Step]) {
        var playback = Playback(form, steps.lazy.flatMap(Beats.init))
        while !playback.proceed() {
            let idle = DispatchSemaphore(value: 0)
            form.clock.whenIdle { idle.signal() }
            idle.wait()
        }
    }

    /// Plays steps, leaving the main actor free while real work is under way.
    public func play(_ steps: Step...) async {
        await play(steps)
    }

    /// Plays steps, leaving the main actor free while real work is under way.
    public func play(_ steps: [Step]) async {
        var playback = Playback(form, steps.lazy.flatMap(Beats.init))
        while !playback.proceed() {
            await withCheckedContinuation { form.clock.whenIdle($0.resume) }
        }
    }
}

/// Plays beats until they run out or real work holds them up.
@MainActor private struct Playback<Source: Sequence<Beats.Beat>> {
    private let form: Form
    private var beats: Source.Iterator
    private var due: Instant
    private var input: Input?

    init(_ form: Form, _ beats: Source) {
        self.form = form
        self.beats = beats.makeIterator()
        due = form.clock.now
    }

    /// Returns false if it must be called again once the work is done.
    mutating func proceed() -> Bool {
        while advanceClock() {
            if let input = input.take() {
                form.handle(input)
            } else if let beat = beats.next() {
                due = due.advanced(by: beat.pause)
                input = beat.input
            } else {
                return true
            }
        }
        return false
    }

    private func advanceClock() -> Bool {
        let time = form.clock.time
        while form.outcome == nil {
            if form.clock.isWaitingForWork { return false }
            guard let next = time.nextDate, next <= due else { break }
            time.advance(to: next)
        }
        time.advance(to: due)
        return true
    }
}
