import Widgets

/// Runs a form in the way that the command line asks for.
@MainActor struct Presenter {
    let invocation: Invocation

    /// Returns the result if the form was submitted.
    func present<Result>(_ form: Form, result: @escaping () -> Result) async throws(Failure) -> Result? {
        do {
            return try await form.run(plain: invocation.has(.plain), result: result)
        } catch .cancelled {
            throw .cancelled
        } catch .noTerminal {
            throw Failure(
                "\(FormError.noTerminal); without one, use --replay TAPE, or run FORM --answers FILE")
        } catch {
            throw Failure(error.description)
        }
    }
}
