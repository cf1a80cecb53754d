/// How a form ended.
public enum FormOutcome: Sendable {
    /// Every field passed, and the submit action, if any, succeeded.
    case submitted
    /// The user pressed Esc, or input ended.
    case cancelled
    /// The user pressed Ctrl-C, or a signal came.
    case interrupted
}

/// A whole form as a tree of named values. Its validity and its result follow from the tree.
@MainActor package final class FormTree: Derived {
    package enum Change {
        /// A field was edited.
        case value
        case verdict(FieldNode)
        /// A node was shown, hidden, enabled or disabled.
        case layout(Node)
        case added(Node)
        /// A node is about to be taken out.
        case removing(Node)
        /// The form has opened again, or has taken its nodes back, and any of them may have changed meanwhile.
        case reopened
    }

    /// How many fields hold the form back, and how many of those have work under way.
    struct Tally: Equatable {
        var unready = 0
        var awaiting = 0
    }

    package let root = GroupNode()
    package let clock: FormClock
    /// Whether every field that is shown has passed.
    package let isValid = Property(true)
    package let outcome = Property<FormOutcome?>(nil)
    package private(set) lazy var submission = Submission(of: self)
    /// The day that counts as today, where that is not the real one.
    package var fixedToday: Day? {
        didSet {
            for field in root.fields {
                field.rereadText()
                field.setNeedsUpdate()
            }
        }
    }
    package var today: Day { fixedToday ?? .today }
    /// Whatever presents the tree, for the nodes' views to find.
    package var presenter: AnyObject?
    /// Called in the midst of a change, so it should only take note.
    package var onChange: (Change) -> Void = { _ in }
    /// Called, in the same way, when a source replaces a value that could be seen.
    package var onReplacement: (FieldNode) -> Void = { _ in }

    private(set) lazy var workLimit = WorkLimit(clock: clock)
    /// Whether another form has taken some of this one's nodes.
    var hasLentNodes = false
    private var tally = Tally()

    package init(clock: FormClock) {
        self.clock = clock
        super.init()
        root.join(self)
    }

    package var isOpen: Bool { outcome.wrappedValue == nil }

    /// Whether some field's verdict is about to change by itself.
    package var isAwaitingAnswers: Bool { tally.awaiting > 0 }

    /// Whether a check or a source has been started, and has yet to answer.
    package var hasWorkUnderWay: Bool { workLimit.runningCount > 0 }

    /// Opens a form that has ended, with its values as they are.
    package func reopen() {
        Propagation.batch {
            if !isOpen { outcome.store(nil) } else if !hasLentNodes { return }
            hasLentNodes = false
            root.join(self)
            onChange(.reopened)
        }
    }

    /// Says whether whole answers arrive at once, so that a check has no pause in the typing to wait for.
    package func skipTypingPauses(_ skips: Bool) {
        clock.skipsTypingPauses = skips
        // Those that are waiting already start afresh.
        if skips && isAwaitingAnswers { Propagation.batch { root.join(self) } }
    }

    /// Takes back any nodes that another form has used since this one last did.
    package func reclaimNodes() {
        if hasLentNodes && isOpen { reopen() }
    }

    /// Ends the form, and all work for it.
    package func end(_ newOutcome: FormOutcome) {
        guard isOpen else { return }
        Propagation.batch {
            outcome.store(newOutcome)
            root.join(self)
            submission.stop()
        }
        // Wakes the host.
        clock.schedule {}
    }

    override func update() {
        if isValid.wrappedValue != (tally.unready == 0) { isValid.store(tally.unready == 0) }
    }

    func replace(_ old: Tally, with new: Tally) {
        tally.unready += new.unready - old.unready
        tally.awaiting += new.awaiting - old.awaiting
        setNeedsUpdate()
    }

    func valueDidChange(at field: FieldNode) {
        submission.callOff(by: field)
        onChange(.value)
    }

    /// Whoever asked to submit meant the value that was there. An unattended run asks only once all have come.
    func valueWasReplaced(at field: FieldNode) {
        submission.callOff(by: field)
        onReplacement(field)
    }

    func verdictDidChange(at field: FieldNode) {
        submission.reconsider()
        onChange(.verdict(field))
    }

    func layoutDidChange(at node: Node) {
        submission.reconsider()
        onChange(.layout(node))
    }

    func noteRearrangement(_ change: Change) {
        submission.callOff()
        onChange(change)
    }
}
