/// A field, whatever the type of its value. `ValueNode` holds that.
@MainActor package class FieldNode: Node {
    package let label: String
    /// Whether the value must stay off the screen and out of recordings.
    package let isSecret: Bool
    /// What is known of the present value. An earlier verdict never covers a later value.
    package let verdict = Property<Verdict>(.valid)
    /// Whether the verdict comes from a rule, which the user may be on the way to meeting.
    @exclusivity(unchecked) package private(set) var isBreakingRule = false
    /// Input that was turned away whole. It is the field's fault until the next edit.
    @exclusivity(unchecked) package internal(set) var refusal: Refusal?
    /// Whether the verdict is pending on work that is under way, rather than on another field.
    @exclusivity(unchecked) package private(set) var isAwaitingAnswer = false

    /// Whether a default that follows other fields has yet to catch up with them.
    package internal(set) var isAwaitingDefault = false

    /// What the control has on screen that is not yet the value, as a list's filter can be: pending while it is
    /// being worked out, and invalid if it leads to none.
    package var draft: Verdict = .valid {
        didSet { if draft != oldValue { setNeedsUpdate() } }
    }

    var cachedComparands: Set<FormValue>?
    /// Whether the lookup of some other field waits for this one to pass.
    var hasWaitingDependents = false
    /// How the field is counted in its form's tally.
    @exclusivity(unchecked) private var counted = FormTree.Tally()

    init(label: String, isSecret: Bool) {
        self.label = label
        self.isSecret = isSecret
        super.init()
        name = label
    }

    /// The value as a person would type it, or just as they did.
    package var text: String { "" }
    /// Whether the value is read from text that the user edits.
    package var isTyped: Bool { false }
    /// Whether the field's options or its default come from outside, so that how an answer reads may change.
    package var hasSource: Bool { false }
    package var isEmpty: Bool { false }
    /// Whether the value differs from the one that the form started with.
    package var isChanged: Bool { false }
    /// What plain mode says of the answers that the field takes.
    package var hint: String? { nil }
    /// The fields that this one's rules and check read.
    package var dependencies: [FieldNode] { [] }

    /// Why the field holds its form back, if that is settled.
    package var fault: String? { isShown ? verdict.wrappedValue.fault : nil }

    /// Takes an answer. One that cannot be read is thrown, and is the field's fault until it is next edited.
    package func accept(_ answer: FormValue) throws(Refusal) {}

    /// The result that an answer would give.
    package func reading(of answer: FormValue) throws(Refusal) -> FormValue { answer }

    /// Forgets what the outside has said of the field, and asks again.
    package func recheck() {}

    /// Reads typed text again, when what it means may have changed.
    package func rereadText() {}

    /// Turns input away, and keeps the value.
    package func refuse(_ reason: Refusal) {
        change { [self] in
            refusal = reason
            setNeedsUpdate()
            tree?.valueDidChange(at: self)
        }
    }

    /// Notes that the user has edited the field, even if that left its value as it was.
    package func withdrawRefusal() {
        if refusal.take() != nil { setNeedsUpdate() }
    }

    override var holdsValues: Bool { true }

    override func collectFields(into fields: inout [FieldNode]) {
        fields.append(self)
    }

    /// The fields whose passing this one's lookups wait for.
    var prerequisites: [FieldNode] { [] }

    var comparands: Set<FormValue> {
        let comparands = cachedComparands ?? data?.comparands ?? []
        cachedComparands = comparands
        return comparands
    }

    /// What is wrong with the entry itself or by its rules.
    func ruleFault() -> String? { nil }

    /// Whether the field has a check or a source. Most have neither, and asking about those takes time.
    var asksOutside: Bool { false }

    /// Takes in what the field gets from outside. Returns how it stands if its value cannot be judged yet.
    func refreshSource() -> Standing? { nil }

    /// What the outside says of a value that breaks no rule.
    func checked(isWanted: Bool) -> Standing { Standing() }

    override func update() {
        super.update()
        var obstacle = asksOutside ? refreshSource() : nil
        if obstacle == nil, let refusal { obstacle = Standing(verdict: .invalid(refusal.description)) }
        if obstacle == nil, !draft.isValid {
            obstacle = Standing(verdict: draft, isAwaitingAnswer: draft == .pending)
        }
        let broken = obstacle == nil ? ruleFault().map { Standing(verdict: .invalid($0)) } : nil
        let isWanted = obstacle == nil && broken == nil && isShown
        let looked = asksOutside ? checked(isWanted: isWanted) : Standing()
        let standing = obstacle ?? broken ?? looked
        let (newVerdict, isUnderWay) = (standing.verdict, standing.isAwaitingAnswer && isShown)
        isBreakingRule = broken != nil
        let isNewVerdict = newVerdict != verdict.wrappedValue
        if isNewVerdict { verdict.store(newVerdict) }
        if exchange(&isAwaitingAnswer, with: isUnderWay) != isUnderWay || isNewVerdict {
            if hasWaitingDependents { updateDependents() }
            tree?.verdictDidChange(at: self)
        }
        recount(as: .init(unready: isShown && !newVerdict.isValid ? 1 : 0, awaiting: isUnderWay ? 1 : 0))
    }

    override func visibilityDidChange() {
        tree?.submission.callOff(by: isShown ? self : nil)
        super.visibilityDidChange()
    }

    override func join(_ newTree: FormTree?) {
        guard newTree !== tree else { return super.join(newTree) }
        recount(as: .init())
        super.join(newTree)
        setNeedsUpdate()
    }

    private func recount(as tally: FormTree.Tally) {
        guard tally != counted else { return }
        tree?.replace(exchange(&counted, with: tally), with: tally)
        if tree == nil { counted = .init() }
    }
}
