/// A field with a typed value, its rules and perhaps a check.
open class ValueField<Value: Equatable & Sendable>: Field {
    /// The value. `$value` starts with it, and reports changes made by the user and in code alike.
    @Published public var value: Value {
        didSet { valueDidChange() }
    }

    /// What the value must satisfy.
    public var rules: [Rule<Value>] {
        didSet { rulesDidChange() }
    }

    var inquiry: Inquiry<Value>?
    private var initialValue: Value

    /// Creates a field.
    public init(_ label: String, value: Value, rules: [Rule<Value>]) {
        self.value = value
        self.rules = rules
        initialValue = value
        super.init(label: label)
        rulesDidChange()
    }

    public override func recheck() {
        inquiry?.forget()
        validate()
    }

    override var isChanged: Bool { inputFault != nil || !isSame(value, initialValue) }
    override var dependencies: [Field] { Rule.all(rules).dependencies.compactMap { $0.field } }

    func isSame(_ first: Value, _ second: Value) -> Bool { first == second }

    /// Whether a value counts as this field's, typed again.
    func isRepeated(by other: Value) -> Bool { isSame(value, other) }

    override func attach(to form: Form) {
        initialValue = value
        super.attach(to: form)
    }

    func valueDidChange() {
        let wasShowingFault = isSettled && isBreakingRule
        form?.valueDidChange()
        validate()
        // A message that is up stays up until the value is mended.
        isSettled = !isFocused && isSettled || wasShowingFault && isBreakingRule
        validateDependents()
    }

    @specialized(where Value == String)
    override func validate() {
        let (value, isEmpty) = (value, isEmpty)
        var fault = inputFault
        for rule in rules where fault == nil {
            fault = rule.fault(in: value, isEmpty: isEmpty)
        }
        isBreakingRule = fault != nil
        let isWorthChecking = fault == nil && !isEmpty && !isHidden
        let checked = inquiry?.verdict(on: isWorthChecking ? value : nil).map(presentable)
        let newVerdict = fault.map(Verdict.invalid) ?? checked ?? .valid
        if newVerdict != verdict { verdict = newVerdict }
    }

    /// A check's words come from outside: they may be long, or quote a password.
    private func presentable(_ verdict: Verdict) -> Verdict {
        let tidy = { (words: String, standIn: String) in
            self.isSecret && words.mentions(secret: self.answerText)
                ? standIn : words.truncated(to: 300)
        }
        return switch verdict {
        case .valid(let note?): .valid(tidy(note, "ok"))
        case .invalid(let reason): .invalid(tidy(reason, "is not accepted"))
        case .failed(let reason): .failed(tidy(reason, "the check failed"))
        case .valid, .pending: verdict
        }
    }

    private func rulesDidChange() {
        for other in dependencies where other.dependents.last?.field !== self {
            other.dependents.append(WeakField(field: self))
        }
        validate()
    }
}
