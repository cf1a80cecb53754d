extension Form {
    /// Sets the work that submitting does, such as saving. If its final verdict is valid the form ends;
    /// otherwise the form shows the reason, keeps what was typed and can be submitted again. Meanwhile the
    /// values cannot change.
    ///
    ///     form.onSubmit { store.save(name.value).map { .valid }.replaceError(with: .failed("Not saved.")) }
    public func onSubmit(_ action: @escaping () -> some Publisher<Verdict, Never>) {
        tree.submission.action = { action().eraseToAnyPublisher() }
    }

    /// Reads the fields at the moment when they have all passed. The closure that is returned gives that
    /// reading once the form has been submitted.
    package func result<Result>(_ read: @escaping () -> Result) -> () -> Result? {
        var approved: Result?
        let reading = approvals.sink { approved = read() }
        return { withExtendedLifetime(reading) { self.outcome == .submitted ? approved : nil } }
    }

    /// Submits at the user's word, unless that was given before a value changed.
    func requestSubmit() {
        if let field = unseenChange?.field { pointOutChange(in: field) } else { tree.submission.request() }
    }

    /// Submits without waiting for a pause in the typing, which has plainly ended.
    func submitAtOnce() {
        if !tree.hasWorkUnderWay { tree.skipTypingPauses(true) }
        requestSubmit()
        tree.skipTypingPauses(false)
    }

    func connectButtons() {
        let submit = { [weak self] () -> Void in self?.requestSubmit() }
        keep(submitButton.publisher(for: .pressed).sink { _ in submit() })
        submitButton.onDisabledPress = submit
        keep(focus.nextButton.publisher(for: .pressed).sink { [weak self] _ in self?.turnPage() })
    }

    /// Goes to the next page. A pending check does not hold it up, so no typed-ahead key goes astray.
    private func turnPage() {
        let judged = focus.placements.compactMap { $0.view.asField }.filter { field in
            let dependencies = field.fieldNode.dependencies.compactMap { $0.view?.asField }
            return !field.verdict.isFailed && dependencies.allSatisfy(focus.hasReached)
        }
        if pointOutFault(among: judged) { reportRefusal() } else { focus.turnPage(forward: true) }
    }

    func respond(to event: Submission.Event) {
        switch event {
        case .blocked:
            pointOutFault(among: fields)
            reportRefusal()
        case .forbidden:
            notice = Notice(submitButton.disabledReason, .invalid)
            reportRefusal()
        case .waiting: notice = Notice("Waiting for a check…", .pending)
        case .calledOff(let node):
            notice = nil
            guard !isActingOnInput else { return }
            Propagation.whenSettled { [self] in pointOutChange(in: node?.view?.asField) }
        case .approved:
            notice = nil
            approvals.send()
        case .sending: notice = Notice("Submitting…", .pending)
        case .refused(let reason):
            pointOutFault(among: fields)
            notice = Notice(reason, .invalid)
            reportRefusal()
        }
    }

    func reportRefusal() {
        waitingInput = []
        onRefusal?(fields.contains { $0.isSecret })
    }

    /// Brings a new value into view, and says that it kept the form from being submitted.
    private func pointOutChange(in field: Field?) {
        focusedControl = field
        let name = field.map { $0.label.isEmpty ? "the answer" : $0.label } ?? "the form"
        notice = Notice("Not submitted: \(name) has changed. Check it, and submit again.", .invalid)
        reportRefusal()
    }

    /// Moves to the first field at fault that the user can mend, and says why. Returns false if none is at fault.
    @discardableResult
    private func pointOutFault(among fields: [Field]) -> Bool {
        let faulty = fields.filter { $0.fault != nil }
        guard let first = faulty.first(where: { $0.isEnabled }) ?? faulty.first, let fault = first.fault
        else {
            return false
        }
        for field in faulty {
            field.showsBrokenRule = true
        }
        focusedControl = first
        // With one field, the words beside it say it all.
        notice = isQuestion ? nil : Notice("\(first.label): \(fault)", .invalid)
        return true
    }
}
