/// A moment in a form's handling of one input.
package enum InputEvent {
    case willHandle(Input)
    case didHandle(Input)
}

extension Form {
    /// Every key that is pressed, except those that go to a password.
    public var keys: AnyPublisher<Key, Never> {
        inputEvents.compactMap { [weak self] event in
            guard case .willHandle(.key(let key)) = event, self?.focusedControl?.asField?.isSecret != true
            else { return nil }
            return key
        }
        .eraseToAnyPublisher()
    }

    /// Gives input to the focused control, and acts on what that leaves.
    package func handle(_ input: Input) {
        guard outcome == nil else { return }
        tree.reclaimNodes()
        if case .resize = input { return act(on: input) }
        activity.send()
        context.hasFreshInput = true
        defer { context.hasFreshInput = false }
        if input != .key(.escape), let first = waitingInput.first, focusedControl?.isReady(for: first) == true
        {
            routeWaitingInput()
        }
        guard outcome == nil else { return }
        if !hasWaitingInput && unseenChange?.couldBeSeen(by: clock.now) == true { unseenChange = nil }
        if mustWait(input) { waitingInput.append(input) } else { act(on: input) }
    }

    func act(on input: Input) {
        inputEvents.send(.willHandle(input))
        context.setNeedsDisplay()
        isActingOnInput = true
        route(input)
        isActingOnInput = false
        inputEvents.send(.didHandle(input))
    }

    private func route(_ input: Input) {
        switch input {
        case .resize(let newSize):
            if newSize != size { size = newSize }
            renderer.followsFocus = true
        case .scroll(let rows):
            if !offer(input, to: focusedControl) { renderer.scroll(content, by: rows) }
        case .key(.escape):
            waitingInput = []
            if isConfirmingCancel || focusedControl?.takesEscape != true || !offer(input, to: focusedControl)
            {
                escape()
            }
        case .key(.control("c")): tree.end(.interrupted)
        // An answer to the question is not meant for the field behind it.
        case _ where isConfirmingCancel: isConfirmingCancel = false
        case .key(.control("s")) where isQuestion:
            if focusedControl?.asField?.asList == nil { submitAtOnce() } else { route(.key(.enter)) }
        case .key(.control("s")):
            dismissNotice()
            requestSubmit()
        case .key(let key):
            dismissNotice()
            if !offer(input, to: focusedControl) { navigate(with: key) }
        case .paste:
            dismissNotice()
            offer(input, to: focusedControl)
        case .click(let point):
            guard let (control, pointInside) = renderer.control(in: content, at: point) else { return }
            dismissNotice()
            focusedControl = control
            if let pointInside { offer(.click(pointInside), to: control) }
        }
    }

    /// While the values are being saved, only a button takes input.
    @discardableResult
    private func offer(_ input: Input, to control: Control?) -> Bool {
        guard let control, tree.submission.phase != .sending || control is Button else { return false }
        return control.handle(input)
    }

    private func dismissNotice() {
        if notice != nil && tree.submission.phase == .editing { notice = nil }
        renderer.followsFocus = true
    }

    private func navigate(with key: Key) {
        switch key {
        case .enter where isQuestion: submitAtOnce()
        case _ where isQuestion: break
        case .tab, .down, .enter: focus.step(forward: true, by: key)
        case .backTab, .up: focus.step(forward: false, by: key)
        case .pageUp: renderer.scroll(content, by: -size.rows / 2)
        case .pageDown: renderer.scroll(content, by: size.rows / 2)
        default: break
        }
    }

    private func escape() {
        let hasEntries = tree.submission.phase == .sending || tree.root.fields.contains { $0.isChanged }
        guard !isConfirmingCancel, !isQuestion, hasEntries else { return cancel() }
        isConfirmingCancel = true
    }
}
