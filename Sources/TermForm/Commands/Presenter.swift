import Glibc
import Tapes
import Widgets

/// Runs a form in the way that the command line asks for.
@MainActor struct Presenter {
    let invocation: Invocation

    /// Returns the result if the form was submitted, and `nil` if a tape left it open.
    func present<Result>(_ form: Form, result: @escaping () -> Result) async throws -> Result? {
        do {
            guard let path = invocation[.replay] else { return try await show(form, result: result) }
            return try await replay(Tape(contentsOf: path), on: form, result: result)
        } catch FormError.cancelled {
            throw Failure.cancelled
        } catch FormError.noTerminal {
            throw Failure(
                "\(FormError.noTerminal); without one, use --replay TAPE, or run FORM --answers FILE")
        } catch let error as FormError {
            throw Failure(error.description)
        } catch let failure as TapeFailure {
            throw Failure(
                lines: [failure.message] + (failure.screen?.lines ?? []),
                status: failure.screen == nil ? .cannotStart : .refused)
        }
    }

    private func show<Result>(_ form: Form, result: @escaping () -> Result) async throws -> Result {
        if let path = invocation[.record] {
            try requireFullScreen(for: .record)
            try form.record(to: path)
        }
        do {
            return try await form.run(plain: invocation.has(.plain), result: result)
        } catch let error where error != .cancelled {
            // An empty tape would stand in the way of the next try.
            if let path = invocation[.record] { unlink(path) }
            throw error
        }
    }

    private func replay<Result>(_ tape: Tape, on form: Form, result: @escaping () -> Result) async throws
        -> Result?
    {
        let submitted = form.result(result)
        if invocation.has(.watch) {
            try requireFullScreen(for: .watch)
            try await Replay(form).watch(tape)
        } else {
            try play(tape, on: form)
        }
        if form.outcome == .cancelled { throw Failure.cancelled }
        if form.outcome == .interrupted { throw Failure(lines: [], status: .interrupted) }
        return submitted()
    }

    /// Blocking is faster than suspending, and no check here needs the main actor.
    private func play(_ tape: Tape, on form: Form) throws(TapeFailure) {
        let replay = Replay(form)
        // Commands and servers have their own time limits.
        replay.patience = nil
        try replay.play(tape)
    }

    private func requireFullScreen(for option: Option) throws(Failure) {
        guard !Form.isTerminalDumb else {
            throw Failure("\(option.flag) needs a full screen, and TERM is dumb")
        }
    }
}
