/// What is wrong with one of the answers that were given to a form.
@MainActor package struct AnswerFault {
    package let path: String
    package let cause: String
    /// The field or group that it is about, or that lacks the name.
    package let node: Node

    init(_ cause: String, at node: Node, path: String? = nil) {
        self.path = path ?? node.path
        self.cause = cause
        self.node = node
    }
}

extension FormTree {
    /// Waits, with no screen, until every check and source has answered.
    package func settle() async {
        skipTypingPauses(true)
        await wait { !self.isAwaitingAnswers }
        skipTypingPauses(false)
    }

    /// Submits the form as it stands, with no screen, once every check has answered. Returns what kept it
    /// from being submitted. `unplaced` are answers that had no place in the form.
    package func submitUnattended(unplaced: [AnswerFault] = []) async -> [AnswerFault] {
        var refusal: String?
        let listener = submission.onEvent
        submission.onEvent = { event in
            if case .refused(let reason) = event { refusal = reason }
            listener(event)
        }
        skipTypingPauses(true)
        defer {
            submission.onEvent = listener
            skipTypingPauses(false)
        }
        await wait { !self.isAwaitingAnswers }
        // A misspelt name must not let the form's work be done without that answer.
        let missed = unplaced.filter { $0.node.isShown }
        guard missed.isEmpty else { return missed + fieldFaults }
        submission.request(retrying: false)
        await wait { self.submission.phase == .editing }
        guard outcome.wrappedValue != .submitted else { return [] }
        let faults = fieldFaults
        return faults.isEmpty
            ? [AnswerFault(refusal ?? "the form was not submitted", at: root)] : faults
    }

    private var fieldFaults: [AnswerFault] {
        root.fields.compactMap { field in field.fault.map { AnswerFault($0, at: field) } }
    }

    private func wait(until isOver: @escaping () -> Bool) async {
        guard !isOver() else { return }
        let time = RealTime(clock)
        await time.wait { isOver() || !self.isOpen }
        time.stop()
    }
}
