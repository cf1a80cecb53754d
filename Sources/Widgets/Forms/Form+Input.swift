extension Form {
    /// Gives input to the focused control, and acts on what that leaves.
    func handle(_ input: Input) {
        guard outcome == nil else { return }
        focus.start()
        if let recorder { recorder.record(input) { route(input) } } else { route(input) }
    }

    private func route(_ input: Input) {
        inputs.send(input)
        setNeedsDisplay()
        switch input {
        case .resize(let newSize):
            size = newSize
            renderer.followsFocus = true
        case .scroll(let rows):
            if focusedControl?.handle(input) != true { renderer.scroll(by: rows) }
        case .key(.escape): escape()
        case .key(.control("c")): end(.interrupted)
        case .key(let key):
            dismissNotice()
            if focusedControl?.handle(input) != true { navigate(with: key) }
        case .paste:
            dismissNotice()
            _ = focusedControl?.handle(input)
        case .click(let point):
            guard let (control, origin) = renderer.control(at: point) else { return }
            dismissNotice()
            focusedControl = control
            _ = control.handle(.click(point - origin))
        }
    }

    /// Responds to a press on a disabled button.
    func explain(disabled button: Button) {
        guard button !== submitButton else { return submission.request() }
        notice = Notice(button.disabledReason, .invalid)
    }

    /// Goes to the next page. A pending check does not hold it up, so no typed-ahead key goes astray.
    func turnPage() {
        let shown = pages[focus.page].views.compactMap { $0 as? Field }
        let broken = shown.filter { field in
            !field.verdict.isFailed && field.dependencies.allSatisfy(focus.hasReached)
        }
        if !pointOutFault(among: broken) { focus.turnPage(forward: true) }
    }

    /// Moves to the first field at fault and says why. Returns false if there is none.
    func pointOutFault(among fields: [Field]) -> Bool {
        let faulty = fields.filter { !$0.isHidden && $0.verdict.fault != nil }
        guard let first = faulty.first, let fault = first.verdict.fault else { return false }
        for field in faulty {
            field.isSettled = true
        }
        focusedControl = first
        notice = Notice(describing: fault, of: first)
        return true
    }

    private func dismissNotice() {
        if notice != nil && submission.phase == .editing { notice = nil }
        isConfirmingCancel = false
        renderer.followsFocus = true
    }

    private func navigate(with key: Key) {
        switch key {
        case .tab, .down, .enter: focus.step(forward: true)
        case .backTab, .up: focus.step(forward: false)
        case .pageUp: renderer.scroll(by: -size.rows / 2)
        case .pageDown: renderer.scroll(by: size.rows / 2)
        default: break
        }
    }

    private func escape() {
        guard !isConfirmingCancel, fields.contains(where: \.isChanged) else { return cancel() }
        isConfirmingCancel = true
    }
}
