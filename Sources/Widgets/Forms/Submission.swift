/// The gate between a press of the submit button and the form's end.
@MainActor final class Submission {
    enum Phase {
        case editing
        /// The button was pressed while a check was pending.
        case waiting
        /// The submit action is under way.
        case sending
    }

    var action: (() -> AnyPublisher<Verdict, Never>)?
    /// Sends at the moment when the values are known to be good, before the action starts.
    let approvals = PassthroughSubject<Void, Never>()
    private(set) var phase = Phase.editing
    private unowned let form: Form
    private var isReconsidering = false
    private var work: AnyCancellable?

    init(form: Form) {
        self.form = form
    }

    func request() {
        guard phase == .editing else { return }
        for field in form.fields {
            if field.verdict.isFailed { field.recheck() } else { field.validate() }
        }
        phase = .waiting
        proceed()
    }

    /// An edit withdraws a request that is still waiting.
    func callOff() {
        guard phase == .waiting else { return }
        phase = .editing
        form.notice = nil
    }

    /// Looks again once the change that is under way has reached every pipeline, so that it never sees half.
    func reconsider() {
        guard phase == .waiting, !exchange(&isReconsidering, with: true) else { return }
        form.clock.schedule { [weak self] in
            self?.isReconsidering = false
            self?.proceed()
        }
    }

    func stop() {
        phase = .editing
        work = nil
        action = nil
    }

    private func proceed() {
        guard phase == .waiting else { return }
        phase = .editing
        if form.pointOutFault(among: form.fields) { return }
        if !form.isValid {
            phase = .waiting
            form.notice = Notice("Waiting for a check…", .pending)
        } else if !form.submitButton.isEnabled {
            form.notice = Notice(form.submitButton.disabledReason, .invalid)
        } else {
            send()
        }
    }

    private func send() {
        form.notice = nil
        approvals.send()
        guard let action else { return form.end(.submitted) }
        phase = .sending
        form.notice = Notice("Submitting…", .pending)
        work = action().first().receive(on: form.clock).sink { [weak self] in self?.conclude(with: $0) }
    }

    private func conclude(with verdict: Verdict) {
        phase = .editing
        form.notice = nil
        switch verdict {
        case .valid: form.end(.submitted)
        case .invalid(let reason), .failed(let reason):
            _ = form.pointOutFault(among: form.fields)
            form.notice = Notice(reason, .invalid)
        case .pending: break
        }
    }
}
