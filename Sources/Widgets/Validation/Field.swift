/// A labelled control with a verdict, which a form asks, checks and submits. To write one, subclass
/// `ValueField`.
open class Field: Control {
    /// Worth showing only where there is room beside the field.
    static let plainApproval = Notice("✓ ok", .valid)

    /// What the field is called.
    public let label: String

    /// A sentence that is shown while the field has the focus.
    public var help = "" {
        didSet { setNeedsDisplay() }
    }

    /// What is known of the value now on screen. An earlier verdict never covers a later value.
    @Published public internal(set) var verdict: Verdict = .valid {
        didSet { form?.verdictDidChange(of: self) }
    }

    let labelWidth: Int
    /// The fields whose rules read this one.
    var dependents: [WeakField] = []
    /// False while the user is in the middle of typing, when a broken rule is not yet worth a message.
    var isSettled = false
    var isBreakingRule = false

    init(label: String) {
        self.label = label
        labelWidth = label.displayWidth
    }

    /// Whether the field is unanswered.
    open var isEmpty: Bool { false }

    /// Whether the value must stay off the screen and out of recordings.
    open var isSecret: Bool { false }

    /// The value as a person would type it in plain mode.
    open var answerText: String { "" }

    /// What plain mode says of the answers that the field takes: `"y/n"`.
    open var answerHint: String? { nil }

    /// Sets the value from a line of text, as plain mode and answers files do.
    open func accept(_ answer: String) throws(Refusal) {
        throw Refusal("cannot be answered in words")
    }

    open override func focusDidChange() {
        if !isFocused { isSettled = true }
    }

    /// Forgets the check's last answer, and asks again.
    public func recheck() {}

    /// Why what was typed is no value at all.
    package var inputFault: String? { nil }

    /// Whether the value differs from the one that the form started with.
    var isChanged: Bool { false }
    var dependencies: [Field] { [] }
    override var asField: Field? { self }
    var isReady: Bool { isHidden || verdict.isValid }

    /// The words beside the field.
    var status: Notice? {
        switch verdict {
        case .valid(let note?): Notice("✓ \(note)", .valid)
        case .valid: isEmpty || !isChanged ? nil : Self.plainApproval
        case .pending: Notice("… checking", .pending)
        case .invalid where isBreakingRule && !isSettled: nil
        case .invalid, .failed: verdict.fault.map { Notice("✗ \($0)", .invalid) }
        }
    }

    func validate() {}

    func validateDependents() {
        for dependent in dependents {
            dependent.field?.validate()
        }
    }

    override func visibilityDidChange() {
        validate()
        validateDependents()
        form?.verdictDidChange(of: self)
        super.visibilityDidChange()
    }
}
