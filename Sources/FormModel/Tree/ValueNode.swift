/// The one place where a field's value lives. Every write, by whatever route, ends in `store`.
@MainActor package final class ValueNode<Value: Equatable & Sendable>: FieldNode {
    package let value: Property<Value>
    package let format: any ValueFormat<Value>

    @exclusivity(unchecked) package var rules: [Rule<Value>] = [] {
        didSet { dependenciesDidChange(adding: ruleDependencies) }
    }

    /// Shown in place of the format's words for typed text that it cannot read.
    package var unreadableMessage: String?

    var sources: [Source] = [] {
        didSet { dependenciesDidChange(adding: sources.last?.dependencies ?? []) }
    }
    /// Whether an answer cannot be read until a source has given the options.
    var waitsForOptions = false
    /// False while the value follows a default from outside.
    var hasOwnValue = true

    var check: FieldLookup<Value, Verdict>? {
        didSet { dependenciesDidChange(adding: check?.dependencies ?? []) }
    }

    /// Goes up with every change of the text, so that an editor can tell its own changes from others.
    package private(set) var textRevision = 0

    @exclusivity(unchecked) private var typing: Typing?
    /// The value while typed text cannot be read.
    private let blank: Value
    private var initialValue: Value
    private var readFields: [WeakField] = []
    /// An answer that waits for the options that it may name.
    private var unreadAnswer: FormValue?

    /// Creates a field whose value is set in one stroke.
    package init(_ label: String, value: Value, format: any ValueFormat<Value>, isSecret: Bool = false) {
        self.value = Property(value)
        self.format = format
        blank = value
        initialValue = value
        super.init(label: label, isSecret: isSecret)
        self.value.write = { [unowned self] in write($0) }
        self.value.isSame = { format.isSame($0, $1) }
    }

    /// Makes the value follow from typed text, and returns that text's property.
    package func beginTyping(text: String, isMultiline: Bool) -> Property<String> {
        let property = Property("")
        property.isSame = { $0.isIdentical(to: $1) }
        typing = Typing(text: property, isMultiline: isMultiline)
        property.write = { [unowned self] newText in
            change { [self] in if !self.text.isIdentical(to: newText) { enter(text: newText) } }
        }
        if !text.isEmpty { enter(text: text) }
        return property
    }

    package override var text: String { typing?.text.wrappedValue ?? format.text(for: value.wrappedValue) }

    /// A default must not come later and stand in for what was turned away.
    package override func refuse(_ reason: Refusal) {
        change { [self] in _ = takeOver() }
        super.refuse(reason)
    }

    package override func withdrawRefusal() {
        if takeOver() { setNeedsUpdate() }
        super.withdrawRefusal()
    }

    /// Goes up with every change of the value.
    package var valueRevision: Int { revision }
    package override var hasSource: Bool { waitsForOptions || !hasOwnValue }
    package override var isTyped: Bool { typing != nil }
    package override var data: FormValue? { format.data(for: value.wrappedValue) }
    package override var isEmpty: Bool { format.isEmpty(value.wrappedValue) }
    package override var hint: String? { format.hint }
    package override var dependencies: [FieldNode] { readFields.compactMap { $0.field } }

    package override var isChanged: Bool {
        typing?.fault != nil || !format.isSame(value.wrappedValue, initialValue)
    }

    package override func accept(_ answer: FormValue) throws(Refusal) {
        guard !waitsForOptions else {
            return change { [self] in
                hasOwnValue = true
                unreadAnswer = answer
                setNeedsUpdate()
            }
        }
        do {
            if typing != nil {
                let text = try fitting(answer.answerText())
                change { self.enter(text: text) }
            } else {
                let value = try format.value(from: answer)
                change { self.enter(value) }
            }
        } catch {
            refuse(error)
            throw error
        }
        if let fault = typing?.fault { throw fault }
    }

    package override func reading(of answer: FormValue) throws(Refusal) -> FormValue {
        format.data(for: try format.value(from: answer))
    }

    package override func recheck() {
        Propagation.batch {
            check?.lookup.forget()
            for source in sources { source.forget() }
            setNeedsUpdate()
        }
    }

    /// Takes the text that the user has made.
    @specialized(where Value == String)
    package func enter(text: String) {
        guard isTyped else { return }
        do {
            commit(try format.value(from: fitting(text)), text: text, fault: nil)
        } catch {
            commit(blank, text: text, fault: error)
        }
    }

    /// Takes the value that the user has chosen.
    package func enter(_ newValue: Value) {
        if typing == nil {
            commit(newValue, text: nil, fault: nil)
        } else {
            enter(text: format.text(for: newValue))
        }
    }

    /// Takes an answer that has come from outside, at the next look at the field.
    func takeLate(_ answer: FormValue) {
        unreadAnswer = answer
    }

    package override func rereadText() {
        guard typing != nil, let newValue = try? format.value(from: text),
            !format.isSame(newValue, value.wrappedValue)
        else { return }
        if !isChanged { initialValue = newValue }
        enter(text: text)
    }

    override var prerequisites: [FieldNode] {
        ((check?.prerequisites ?? []) + sources.flatMap { $0.prerequisites }).compactMap { $0.field }
    }

    override var asksOutside: Bool { check != nil || !sources.isEmpty }

    @specialized(where Value == String)
    override func refreshSource() -> Standing? {
        guard !sources.isEmpty else { return nil }
        if let standing = sources.map({ $0.refresh() }).compactMap({ $0 }).first { return standing }
        guard let answer = unreadAnswer else { return nil }
        do {
            adopt(try format.value(from: typing == nil ? answer : .string(fitting(answer.answerText()))))
            unreadAnswer = nil
            return nil
        } catch {
            // Of several choices, those that are options are kept.
            if case .array(let items) = answer {
                let known = items.filter { (try? format.value(from: .array([$0]))) != nil }
                (try? format.value(from: .array(known))).map(adopt)
            }
            return Standing(verdict: .invalid(error.description))
        }
    }

    @specialized(where Value == String)
    @specialized(where Value == String?)
    override func ruleFault() -> String? {
        if let fault = typing?.fault { return unreadableMessage ?? fault.description }
        if let fault = format.fault(in: value.wrappedValue) { return fault }
        for rule in rules {
            if let fault = rule.judge(value.wrappedValue, self) { return fault }
        }
        return nil
    }

    @specialized(where Value == String)
    override func checked(isWanted: Bool) -> Standing {
        check.map { standing(by: $0, context: readFields, isWanted: isWanted && !isEmpty) } ?? Standing()
    }

    override func join(_ newTree: FormTree?) {
        if newTree != nil && newTree !== tree { initialValue = value.wrappedValue }
        super.join(newTree)
    }

    /// Stops following a default, or waiting to read an answer. Returns whether the field was doing either.
    private func takeOver() -> Bool {
        let hadUnreadAnswer = unreadAnswer.take() != nil
        return !exchange(&hasOwnValue, with: true) || hadUnreadAnswer
    }

    private func fitting(_ text: String) throws(Refusal) -> String {
        guard text.utf8.count <= Limits.fieldBytes else { throw Limits.fieldRefusal }
        guard typing?.isMultiline == true || !text.hasLineBreak else { throw Refusal("must be one line") }
        return text
    }

    /// Takes a value that comes late from outside. It is where the field starts from, and nobody's edit.
    private func adopt(_ newValue: Value) {
        initialValue = newValue
        guard !format.isSame(newValue, value.wrappedValue) else { return }
        // To submit past a field that shows nothing yet is to take whatever it gets.
        let couldBeSeen = isShown && !text.isEmpty
        store(.some(newValue), text: typing == nil ? nil : format.text(for: newValue), fault: nil)
        updateDependents()
        if couldBeSeen { tree?.valueWasReplaced(at: self) }
        tree?.layoutDidChange(at: self)
    }

    /// A write in code. An equal value does nothing, which is what lets two-way bindings settle.
    private func write(_ newValue: Value) {
        change { [self] in
            if !format.isSame(newValue, value.wrappedValue) { enter(newValue) }
        }
    }

    @specialized(where Value == String)
    @specialized(where Value == String?)
    private func commit(_ newValue: Value, text newText: String?, fault: Refusal?) {
        let isNewValue = !format.isSame(newValue, value.wrappedValue)
        let isNewText = newText.map { !$0.isIdentical(to: text) } ?? false
        guard takeOver() || isNewValue || isNewText || refusal != nil else { return }
        Propagation.batch {
            let wasBreakingRule = isBreakingRule
            store(isNewValue ? .some(newValue) : .none, text: isNewText ? newText : nil, fault: fault)
            // At once, so that the observer and those who read this field find its verdict current.
            update()
            if isNewValue { updateDependents() }
            observer?.entryDidChange(wasBreakingRule: wasBreakingRule)
            tree?.valueDidChange(at: self)
        }
    }

    /// `nil` leaves the value, or the text, as it is.
    @specialized(where Value == String)
    @specialized(where Value == String?)
    private func store(_ newValue: Value?, text newText: String?, fault: Refusal?) {
        refusal = nil
        typing?.fault = fault
        if let newText {
            typing?.text.store(newText)
            textRevision += 1
        }
        if let newValue {
            value.store(newValue)
            cachedComparands = nil
            revision += 1
        }
    }

    private var ruleDependencies: [WeakField] {
        var fields: [WeakField] = []
        for rule in rules { fields += rule.dependencies }
        return fields
    }

    private func dependenciesDidChange(adding fields: [WeakField]) {
        setNeedsUpdate()
        guard !fields.isEmpty || !readFields.isEmpty else { return }
        for case let field? in fields.map({ $0.field })
        where !readFields.contains(where: { $0.field === field }) {
            field.addDependent(self)
        }
        readFields =
            ruleDependencies + (check?.dependencies ?? [])
            + sources.flatMap { $0.dependencies }
    }
}

/// What a field that is typed in has besides its value.
private struct Typing {
    let text: Property<String>
    let isMultiline: Bool
    var fault: Refusal?
}

/// Two fields may depend on each other, and must still be freed.
struct WeakField {
    weak var field: FieldNode?
}
