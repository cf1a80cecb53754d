/// The one engine of replay: plays a tape's cues on a form's virtual clock. It never blocks, so a test can
/// wait for real work while a viewer goes on drawing.
@MainActor package final class Playback {
    package enum State {
        /// Real work is under way, and time stands still.
        case blocked
        /// The time limit has been reached.
        case paused
        case finished
    }

    package let form: Form
    package let tape: Tape
    private let cues: AnyIterator<Tape.Cue>
    private var cue: Tape.Cue?
    private var ending: (cue: Tape.Cue, expected: Tape.Ending)?
    /// The cue that last gave input, or the `Sleep` that is under way.
    package private(set) var shownCue: Tape.Cue?
    package private(set) var failure: TapeFailure?
    private var inputs = TimedInputs(.type(""))
    private var due: Instant
    private var input: Input?
    private var film: Film?

    package init(_ tape: Tape, on form: Form) {
        self.tape = tape
        self.form = form
        cues = tape.makeCues()
        due = form.clock.now
        film = tape.outputs.isEmpty ? nil : Film(of: form)
    }

    package func proceed(until limit: Instant = Instant(.nanoseconds(.max))) -> State {
        while failure == nil {
            guard advanceClock(to: min(due, limit)) else { return .blocked }
            guard due <= limit else {
                if input == nil {
                    shownCue = cue
                }
                return .paused
            }
            if let input = input.take() {
                shownCue = cue
                form.handle(input)
            } else if let timed = inputs.next() {
                due = due.advanced(by: timed.pause)
                input = timed.input
            } else if let next = cues.next() {
                cue = next
                begin(next)
            } else {
                break
            }
        }
        return .finished
    }

    func proceedToTheEnd() -> State { proceed() == .blocked ? .blocked : finishSubmitting() }

    /// Lets a submit that is waiting for a check finish, and then does what the tape left for its end.
    package func finishSubmitting() -> State {
        let state = advanceClock { form.isSubmitting }
        if state == .finished, failure == nil, let (cue, expected) = ending.take() {
            check(expected, at: cue)
        }
        if state == .finished, failure == nil, let picture = film.take()?.finish() {
            for output in tape.outputs where failure == nil {
                write(picture, to: output.path, line: output.line)
            }
        }
        return state
    }

    /// Lets every check that is pending answer.
    func awaitChecks() -> State {
        advanceClock { form.tree.isAwaitingAnswers }
    }

    private func advanceClock(while isUnfinished: () -> Bool) -> State {
        guard failure == nil else { return .finished }
        guard advanceClock(to: form.clock.now) else { return .blocked }
        while form.outcome == nil, isUnfinished(), let next = form.clock.time.nextDate {
            guard advanceClock(to: next) else { return .blocked }
        }
        return .finished
    }

    /// Returns false if real work holds it up.
    private func advanceClock(to date: Instant) -> Bool {
        let time = form.clock.time
        while form.outcome == nil {
            MainQueue.drain()
            if form.clock.isWaitingForWork { return false }
            guard let next = time.nextDate, next <= date else { break }
            passTime(until: next)
        }
        passTime(until: date)
        return true
    }

    private func passTime(until date: Instant) {
        film?.expose(for: form.clock.now.distance(to: date))
        if film?.isTooLong == true {
            film = nil
            let cause = "the animation is longer than the limit of \(Film.frameLimit) screens"
            fail(line: tape.outputs[0].line, cause, screen: nil)
        }
        form.clock.time.advance(to: date)
    }

    private func begin(_ cue: Tape.Cue) {
        if let step = cue.step { inputs = TimedInputs(step) }
        switch cue.action {
        case .step, .output: break
        case .hiding(let isHidden): film?.setHidden(isHidden)
        case .today(let day): form.tree.fixedToday = day
        case .ending(let expected): ending = (cue, expected)
        case .secret:
            guard form.outcome == nil, form.focusedControl?.asField?.isSecret != true else { return }
            fail(line: cue.line, "TypeSecret needs the focus in a password field", screen: form.maskedScreen)
        case .expect(let text, let isShown):
            let screen = form.maskedScreen
            guard screen.contains(text) != isShown else { return }
            let isSecret = form.fields.contains {
                $0.isSecret && $0.answerText.count > 3 && text.mentions(secret: $0.answerText)
            }
            fail(
                line: cue.line,
                "expected \(isShown ? "" : "not ")to see \(isSecret ? "a password" : "\"\(text)\"")",
                screen: screen)
        case .screenshot(let path):
            let screen = form.maskedScreen
            let picture =
                path.lowercased().hasSuffix(".svg")
                ? screen.svg(theme: form.theme) : screen.description + "\n"
            write(picture, to: path, line: cue.line)
        }
    }

    private func write(_ picture: String, to path: String, line: Int) {
        if !picture.write(toFile: path) {
            fail(line: line, "cannot write \(path): \(systemError)", screen: nil)
        }
    }

    private func check(_ expected: Tape.Ending, at cue: Tape.Cue) {
        if (form.outcome == .submitted) != expected.isSubmitted {
            fail(
                line: cue.line, "expected the form \(expected.isSubmitted ? "" : "not ")to be submitted",
                screen: form.maskedScreen)
        } else if let fingerprint = expected.fingerprint, fingerprint != form.fingerprint {
            fail(
                line: cue.line, "the values that were submitted are not those that were recorded",
                screen: form.maskedScreen)
        }
    }

    private func fail(line: Int, _ cause: String, screen: Screen?) {
        failure = TapeFailure(message: "\(tape.name):\(line): \(cause)", screen: screen)
    }
}
