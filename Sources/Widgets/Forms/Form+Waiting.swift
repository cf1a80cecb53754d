/// Keys that wait for the focused control, as Enter does in a list that is still loading.
extension Form {
    /// Whether some input has yet to be acted on.
    var hasWaitingInput: Bool { !waitingInput.isEmpty }

    /// Whether an input must wait its turn. One that does keeps those after it waiting too.
    func mustWait(_ input: Input) -> Bool {
        switch input {
        case .scroll, .key(.control("c")), .key(.escape): false
        default: hasWaitingInput || focusedControl?.isReady(for: input) == false
        }
    }

    /// Acts on the input that has been waiting, once the change that is under way has settled.
    func resumeWaitingInput() {
        guard hasWaitingInput else { return }
        clock.schedule { [weak self] in self?.routeWaitingInput() }
    }

    /// The keys that are waiting still act, but none of them may submit.
    func noteReplacement(in node: FieldNode) {
        if hasWaitingInput { unseenChange = UnseenChange(in: node.view?.asField, at: clock.now) }
    }

    func routeWaitingInput() {
        while outcome == nil, let input = waitingInput.first, focusedControl?.isReady(for: input) != false {
            guard !isAnswered else { return waitingInput = [] }
            waitingInput.removeFirst()
            unseenChange?.lastEarlyKey = clock.now
            act(on: input)
        }
    }
}
