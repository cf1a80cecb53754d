/// A field with a typed value, its rules and perhaps a check.
open class ValueField<Value: Equatable & Sendable>: Field {
    /// The value. `$value` starts with it, and reports changes made by the user and in code alike.
    ///
    /// While the form is submitting, a write waits until that has ended.
    @Property public var value: Value

    package let valueNode: ValueNode<Value>

    /// Creates a field.
    ///
    /// - Parameters:
    ///   - label: What the field is called.
    ///   - value: The value to start with.
    ///   - format: How the value is read from text. With none, plain mode cannot ask for it.
    ///   - isSecret: Whether the value must be kept out of messages and recordings.
    ///   - rules: What the value must satisfy.
    public init(
        _ label: String, value: Value, format: (any ValueFormat<Value>)? = nil, isSecret: Bool = false,
        rules: [Rule<Value>] = []
    ) {
        valueNode = ValueNode(label, value: value, format: format ?? OpaqueFormat(), isSecret: isSecret)
        _value = valueNode.value
        super.init(fieldNode: valueNode)
        self.rules = rules
    }

    init(valueNode: ValueNode<Value>, rules: [Rule<Value>]) {
        self.valueNode = valueNode
        _value = valueNode.value
        super.init(fieldNode: valueNode)
        self.rules = rules
    }

    /// What the value must satisfy.
    public final var rules: [Rule<Value>] {
        get { valueNode.rules }
        set { valueNode.rules = newValue }
    }

    override var ruleHints: [String] { rules.flatMap { $0.hints } }
}

extension Rule {
    /// The same rule, run again whenever one of these fields changes. The field's check is run again too.
    public func dependingOn(_ fields: Field...) -> Rule { dependingOn(nodes: fields.map { $0.fieldNode }) }
}

extension Rule where Value: Equatable & Sendable {
    /// The value must be that of another field, even when it is empty, while that one is shown. Text must
    /// match byte for byte, and numbers in size.
    public static func equals(_ other: ValueField<Value>) -> Rule { equals(node: other.valueNode) }
}
