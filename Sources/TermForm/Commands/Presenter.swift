import Glibc
import Tapes
import Widgets

/// Runs a form in the way that the command line asks for.
@MainActor struct Presenter {
    let invocation: Invocation

    /// Prints a result where there can be no second try. `achievement` is what has been done all the same.
    static func printOnce(_ text: [UInt8], after achievement: String) throws(Failure) {
        var writer = ResultWriter()
        do { try writer.write(text) } catch {
            throw Failure("\(achievement), but the result could not be written: \(error)", status: .unwritten)
        }
    }

    /// Runs a form and prints its result. If that fails, a person gets the form back to try again.
    func print(_ result: @escaping () -> [UInt8], of form: Form) async throws {
        guard var text = try await present(form, result: result) else { return }
        guard !invocation.has(.replay) else {
            return try Self.printOnce(text, after: "the form was submitted")
        }
        var writer = ResultWriter()
        while true {
            do { return try writer.write(text) } catch {
                let words = "the result could not be written: \(error)"
                form.banner = Notice("Nothing is lost, but \(words). Submit to try again.", .invalid)
                guard
                    let again = try? await form.run(
                        plain: invocation.has(.plain), inline: invocation.has(.inline), result: result)
                else {
                    throw Failure(words, status: .unwritten)
                }
                text = again
            }
        }
    }

    /// Returns the result if the form was submitted, and `nil` if a tape left it open.
    func present<Result>(_ form: Form, result: @escaping () -> Result) async throws -> Result? {
        if let accent = environmentValue("TERMFORM_ACCENT"), Color(accent) == nil {
            let names = Color.names.map { $0.name }.joined(separator: ", ")
            throw Failure("TERMFORM_ACCENT is '\(accent)'; it takes #rrggbb, or one of \(names)")
        }
        do {
            guard let path = invocation[.replay] else { return try await show(form, result: result) }
            return try await replay(Tape(contentsOf: path), on: form, result: result)
        } catch FormError.cancelled {
            throw Failure.cancelled
        } catch FormError.interrupted {
            throw Failure(lines: [], status: .interrupted)
        } catch FormError.noTerminal {
            let way =
                invocation.command.options.contains(.answer) ? "--answer VALUE" : "run FORM --answers FILE"
            throw Failure("\(FormError.noTerminal); without one, use --replay TAPE, or \(way)")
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
            return try await form.run(
                plain: invocation.has(.plain), inline: invocation.has(.inline), result: result)
        } catch let error where form.outcome == nil {
            // An empty tape would stand in the way of the next try.
            if let path = invocation[.record] { unlink(path) }
            throw error
        }
    }

    private func replay<Result>(_ tape: Tape, on form: Form, result: @escaping () -> Result) async throws
        -> Result?
    {
        let submitted = form.result(result)
        if invocation.has(.inline) { form.isInline = true }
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
