import Glibc

/// Runs a form in memory, on virtual time. That time stands still while real work, such as a database
/// look-up, is under way, so the same steps always give the same screens.
///
///     let replay = Replay(form)
///     replay.play("ada", .wait(.milliseconds(500)))
///     #expect(replay.screen.contains("available"))
///
/// The plain methods block during real work. If a check needs the main actor, `await` them instead.
@MainActor public final class Replay {
    /// The form that is being played.
    public let form: Form

    /// How long a blocking method waits for real work. Work that needs the main actor cannot finish
    /// meanwhile, so after this long it is given up, and the form and standard error say so.
    public var patience: TimeSpan? = .seconds(10)

    /// Opens a form on a screen of some size. One that has ended is opened again.
    public init(_ form: Form, size: Size = .standard) {
        self.form = form
        form.begin()
        form.handle(.resize(size))
        form.clock.time.advance()
    }

    /// The day that dates take for today. By default it is the real one.
    public var today: Day {
        get { form.tree.today }
        set { form.tree.fixedToday = newValue }
    }

    /// What a terminal would show now. Passwords are always masked.
    public var screen: Screen {
        MainQueue.drain()
        return form.maskedScreen
    }

    /// Plays steps.
    public func play(_ steps: Step...) {
        play(steps)
    }

    /// Plays steps.
    public func play(_ steps: [Step]) {
        let playback = Playback(Tape(steps), on: form)
        blocking { playback.proceed() }
    }

    /// Plays a tape, and then lets a submit that is waiting for a check finish.
    public func play(_ tape: Tape) throws(TapeFailure) {
        let playback = Playback(tape, on: form)
        blocking { playback.proceedToTheEnd() }
        if let failure = playback.failure { throw failure }
    }

    /// Plays steps, leaving the main actor free during real work.
    public func play(_ steps: Step...) async {
        await play(steps)
    }

    /// Plays steps, leaving the main actor free during real work.
    public func play(_ steps: [Step]) async {
        let playback = Playback(Tape(steps), on: form)
        await suspending { playback.proceed() }
    }

    /// Plays a tape, leaving the main actor free during real work.
    public func play(_ tape: Tape) async throws(TapeFailure) {
        let playback = Playback(tape, on: form)
        await suspending { playback.proceedToTheEnd() }
        if let failure = playback.failure { throw failure }
    }

    /// Submits the form as it stands, once every check has answered. The form's `outcome` and its fields'
    /// verdicts tell what came of it.
    public func submit() {
        let playback = Playback(Tape([]), on: form)
        blocking(playback.awaitChecks)
        form.tree.submission.request(retrying: false)
        blocking(playback.proceedToTheEnd)
    }

    /// Submits the form as it stands, leaving the main actor free during real work.
    public func submit() async {
        let playback = Playback(Tape([]), on: form)
        await suspending(playback.awaitChecks)
        form.tree.submission.request(retrying: false)
        await suspending(playback.proceedToTheEnd)
    }

    private func blocking(_ proceed: () -> Playback.State) {
        while proceed() == .blocked {
            let idle = DispatchSemaphore(value: 0)
            form.clock.whenIdle { idle.signal() }
            let deadline = patience.map { DispatchTime.now() + .nanoseconds($0.magnitude) } ?? .distantFuture
            if idle.wait(timeout: deadline) == .timedOut { giveUpWaiting() }
        }
    }

    private func giveUpWaiting() {
        let words = "A blocking replay gave up waiting. If the work needs the main actor, await the replay."
        form.clock.abandonWork()
        form.banner = Notice(words, .invalid)
        (words + "\n").write(toDescriptor: STDERR_FILENO)
    }

    private func suspending(_ proceed: () -> Playback.State) async {
        while proceed() == .blocked {
            await withCheckedContinuation { form.clock.whenIdle($0.resume) }
        }
    }
}
