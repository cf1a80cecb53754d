/// What the terminal host shows: a form, or a tape being played.
@MainActor package protocol Scene: AnyObject {
    var clock: FormClock { get }
    var theme: Theme { get }
    var outcome: Form.Outcome? { get }
    var needsDisplay: Bool { get set }
    /// Called when `needsDisplay` becomes true.
    var onNeedsDisplay: (() -> Void)? { get set }
    /// Whether the scene is about to end unless something is refused, so that keys are meant for the next reader.
    var isSubmitting: Bool { get }
    /// Whether the scene is one question that has had its answer, and waits only for a check.
    var isAnswered: Bool { get }
    /// Called when the scene refuses to go on, with whether it has a password field.
    var onRefusal: ((_ hasSecret: Bool) -> Void)? { get set }
    /// Whether characters that arrive together may be given as one paste.
    var takesTypingInRuns: Bool { get }
    /// Whether keys that were typed before the scene could be seen must not count.
    var discardsEarlyKeys: Bool { get }
    /// What an inline scene leaves on the terminal, once it has ended.
    var remains: Screen? { get }
    /// Set by the host, while it runs, to a way to open the user's own editor.
    var editOutside: ((String) -> Result<String, EditorFailure>)? { get set }

    func handle(_ input: Input)
    func render() -> Screen
    func end(_ outcome: Form.Outcome)
}

extension Form: Scene {
    package var needsDisplay: Bool {
        get { context.needsDisplay }
        set { context.needsDisplay = newValue }
    }

    package var onNeedsDisplay: (() -> Void)? {
        get { context.onNeedsDisplay }
        set { context.onNeedsDisplay = newValue }
    }

    package var editOutside: ((String) -> Result<String, EditorFailure>)? {
        get { context.editOutside }
        set { context.editOutside = newValue }
    }

    package var isSubmitting: Bool { tree.submission.phase != .editing || hasWaitingInput }
    package var isAnswered: Bool { isQuestion && tree.submission.phase == .waiting }

    /// Each edit of a long text costs a copy of it and a run of its rules.
    package var takesTypingInRuns: Bool {
        guard let field = focusedControl?.asField, field.fieldNode.isTyped else { return false }
        return field.answerText.utf8.count > 512 && !isConfirmingCancel
    }

    package var remains: Screen? {
        guard isInline, outcome == .submitted else { return nil }
        return AnswerSummary(fields.filter { $0.isShown }, columns: size.columns).screen
    }

    package func render() -> Screen {
        let screen = renderer.render(content, masksSecrets: false)
        nextFrame = nil
        guard isBusy else { return screen }
        let due = clock.now.advanced(by: Self.spinnerFrame)
        nextFrame = AnyCancellable(
            clock.schedule(after: due, interval: .zero) { [context] in context.setNeedsDisplay() })
        return screen
    }

    package func end(_ outcome: Outcome) {
        tree.end(outcome)
    }
}
