/// A labelled control with a verdict, which a form asks, checks and submits. To write one, subclass
/// `ValueField`.
open class Field: Control {
    /// A sentence that is shown while the field has the focus.
    public var help = "" {
        didSet {
            shownHelp = help.truncated(to: 1000)
            setNeedsDisplay()
        }
    }

    /// What is known of the value now on screen. An earlier verdict never covers a later value.
    @Property public private(set) var verdict: Verdict

    package let fieldNode: FieldNode
    /// As much of the label and the help as is ever drawn.
    let shownLabel: String
    private(set) var shownHelp = ""
    let labelWidth: Int
    /// Whether the field is all that its form asks, so that there is nowhere to move on to.
    var standsAlone = false
    /// Whether the field is not to be asked, unless it is at fault.
    package var isAnsweredAhead = false
    /// False while the user is in the middle of typing, when a broken rule is not yet worth a message.
    var showsBrokenRule = false

    init(fieldNode: FieldNode) {
        self.fieldNode = fieldNode
        _verdict = fieldNode.verdict
        shownLabel = fieldNode.label.truncated(to: 400)
        labelWidth = shownLabel.displayWidth
        super.init(node: fieldNode)
    }

    /// What the field is called.
    public final var label: String { fieldNode.label }

    /// Whether the field is unanswered.
    public final var isEmpty: Bool { fieldNode.isEmpty }

    /// Whether the value must stay off the screen and out of recordings.
    public final var isSecret: Bool { fieldNode.isSecret }

    /// The value as a person would type it in plain mode.
    public final var answerText: String { fieldNode.text }

    /// Sets the value from a line of text, as plain mode and answers files do. Text that cannot be read is
    /// also the field's fault until it is next edited.
    public final func accept(_ answer: String) throws(Refusal) {
        try fieldNode.accept(.string(answer))
    }

    /// Forgets the check's last answer, and asks again.
    public final func recheck() {
        fieldNode.recheck()
    }

    open override func focusDidChange() {
        if !isFocused { showsBrokenRule = true }
    }

    package override var asField: Field? { self }

    package final override func entryDidChange(wasBreakingRule: Bool) {
        // A message that is up stays up until the value is mended.
        showsBrokenRule = showsBrokenRule && (!isFocused || wasBreakingRule && fieldNode.isBreakingRule)
        if isFocused { isAnsweredAhead = false }
        valueDidChange()
    }

    /// The value in one line of at most this many columns.
    func summary(width: Int) -> String { answerText.truncated(to: width) }

    override func isPassedOver(by key: Key) -> Bool { isAnsweredAhead && fault == nil }

    /// Keys are meant for the default that is on its way.
    override func isReady(for input: Input) -> Bool {
        !(fieldNode.isAwaitingDefault && fieldNode.isAwaitingAnswer)
    }

    /// What a value means, where its text does not say it all.
    var gloss: String? { nil }

    /// What plain mode says of the answers that the rules take.
    var ruleHints: [String] { [] }

    var asList: (any PlainList)? { nil }

    func valueDidChange() {}

    /// Why the field holds its form back, if that is settled.
    final var fault: String? { fieldNode.fault.map { isEnabled ? $0 : "\($0), and it is locked" } }

    /// The words beside the field.
    var status: Notice? {
        switch verdict {
        case .valid(let note?): Notice("✓ \(note)", .valid)
        case .valid: gloss.map { Notice($0, .quiet) }
        case .pending where fieldNode.isAwaitingDefault:
            fieldNode.isAwaitingAnswer ? Notice("\(context?.spinner ?? "…")", .pending) : nil
        case .pending:
            fieldNode.isAwaitingAnswer ? Notice("\(context?.spinner ?? "…") checking", .pending) : nil
        case .invalid where fieldNode.isBreakingRule && !showsBrokenRule && isEnabled && !isAnsweredAhead: nil
        case .invalid, .failed: fault.map { Notice("✗ \($0.truncated(to: 400))", .invalid) }
        }
    }
}
