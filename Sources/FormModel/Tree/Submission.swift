/// The one gate between a wish to submit and the form's end.
@MainActor package final class Submission {
    package enum Phase {
        case editing
        /// Submitting was asked for while a check was pending.
        case waiting
        /// The submit action is under way, and the values cannot change.
        case sending
    }

    package enum Event {
        /// Some fields are at fault.
        case blocked
        /// The form's own condition for submitting is not met.
        case forbidden
        case waiting
        /// A change has withdrawn a request that was waiting. It names the field, if there is one to look at.
        case calledOff(by: FieldNode?)
        /// The values have all passed, and are the ones that will be saved.
        case approved
        case sending
        /// The submit action did not succeed.
        case refused(String)
    }

    package var action: (() -> AnyPublisher<Verdict, Never>)?
    package var isPermitted: () -> Bool = { true }
    package var onEvent: (Event) -> Void = { _ in }
    package private(set) var phase = Phase.editing

    private unowned let tree: FormTree
    private var isReconsidering = false
    private var work: AnyCancellable?
    private var heldWrites: [() -> Void] = []

    init(of tree: FormTree) {
        self.tree = tree
    }

    /// Submits if every field passes, once pending checks have answered. Checks that failed are tried again.
    package func request(retrying: Bool = true) {
        guard phase == .editing, tree.isOpen else { return }
        Propagation.batch {
            tree.reclaimNodes()
            for field in tree.root.fields where retrying && field.verdict.wrappedValue.isFailed {
                field.recheck()
            }
            rerunRules()
        }
        Propagation.whenSettled { [self] in
            guard phase == .editing, tree.isOpen else { return }
            phase = .waiting
            proceed(areRulesFresh: true)
        }
    }

    func hold(_ write: @escaping () -> Void) {
        heldWrites.append(write)
    }

    func callOff(by field: FieldNode? = nil) {
        guard phase == .waiting else { return }
        phase = .editing
        onEvent(.calledOff(by: field))
    }

    /// Looks again once the change that is under way has reached every pipeline, so that it never sees half.
    func reconsider() {
        guard phase == .waiting, !exchange(&isReconsidering, with: true) else { return }
        Propagation.whenSettled { [weak self, clock = tree.clock] in
            clock.schedule {
                self?.isReconsidering = false
                self?.proceed(areRulesFresh: false)
            }
        }
    }

    func stop() {
        phase = .editing
        work = nil
        // Those who hear that the form has ended still find the values that it ended with.
        Propagation.whenSettled { [self] in releaseWrites() }
    }

    /// A rule may read something that it has not named, such as the file system.
    private func rerunRules() {
        Propagation.batch {
            for field in tree.root.fields { field.setNeedsUpdate() }
        }
    }

    private func proceed(areRulesFresh: Bool) {
        guard phase == .waiting else { return }
        tree.reclaimNodes()
        phase = .editing
        let fields = tree.root.fields.filter { $0.isShown }
        if fields.contains(where: { $0.fault != nil }) {
            onEvent(.blocked)
        } else if !fields.allSatisfy({ $0.verdict.wrappedValue.isValid }) {
            phase = .waiting
            onEvent(.waiting)
        } else if !areRulesFresh {
            phase = .waiting
            rerunRules()
            Propagation.whenSettled { [self] in proceed(areRulesFresh: true) }
        } else if !isPermitted() {
            onEvent(.forbidden)
        } else {
            send()
        }
    }

    private func send() {
        phase = .sending
        onEvent(.approved)
        guard let action else { return tree.end(.submitted) }
        onEvent(.sending)
        let verdicts = action()
        guard phase == .sending else { return }
        work =
            verdicts
            .first { @Sendable in $0 != .pending }
            .replaceEmpty(with: .failed("Submitting ended with no answer, so it may not have gone through."))
            .receive(on: tree.clock)
            .sink { [weak self] in self?.conclude(with: $0) }
    }

    private func conclude(with verdict: Verdict) {
        switch verdict {
        case .valid: tree.end(.submitted)
        case .invalid(let reason), .failed(let reason):
            phase = .editing
            let isLeak = Secrets(of: tree.root.fields).areQuotedWhole(in: reason)
            releaseWrites()
            // Only the reason knows whether the work was done, so its stand-in must not say.
            onEvent(.refused(isLeak ? "The reply is not shown, as it quotes a password." : reason))
        case .pending: break
        }
    }

    private func releaseWrites() {
        for write in exchange(&heldWrites, with: []) {
            Propagation.batch(write)
        }
    }
}
