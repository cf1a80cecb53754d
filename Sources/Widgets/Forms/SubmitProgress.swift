/// Lets the work of submitting say how far it has got, from any thread.
public struct SubmitProgress: Sendable {
    fileprivate let notices = PassthroughSubject<String, Never>()

    /// Shows some words under the form, and the fraction that is done if that is known.
    public func report(_ words: String, fraction: Double? = nil) {
        notices.send(
            words + (fraction.map { " \(Int(($0.clamped(from: 0, to: 1) * 100).rounded()))%" } ?? ""))
    }
}

extension Form {
    /// Sets the work that submitting does, as an async function. If it throws, the form shows the error and keeps
    /// what was typed. `read` takes the values for it, at the moment when they have all passed.
    public func onSubmit<Result: Sendable>(
        reading read: @escaping () -> Result,
        _ action: @escaping @Sendable (Result, SubmitProgress) async throws -> Void
    ) {
        onSubmit { [unowned self] in
            let (result, progress) = (read(), SubmitProgress())
            reporting = progress.notices.sinkOnMainActor { [weak self] words in
                if self?.tree.submission.phase == .sending { self?.notice = Notice(words, .pending) }
            }
            return clock.verdict(hiding: Secrets(of: tree.root.fields)) {
                try await action(result, progress)
                return .valid
            }
        }
    }
}
