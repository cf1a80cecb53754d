/// A test that a value must pass, made at every edit. A field shows the first of its rules that fails.
///
///     let even = Rule<Int>("must be even") { $0.isMultiple(of: 2) }
///     let later = Rule<Int>("must be after the start") { $0 > start.value }.dependingOn(start)
@MainActor public struct Rule<Value> {
    /// Takes a value and the field that holds it, and returns what is wrong.
    private(set) var judge: (Value, FieldNode) -> String?
    private(set) var dependencies: [WeakField] = []
    /// What plain mode says of the answers that the rule takes.
    package private(set) var hints: [String] = []

    init(judge: @escaping (Value, FieldNode) -> String?) {
        self.judge = judge
    }

    /// Creates a rule from a closure that returns what is wrong, or `nil`.
    public init(fault: @escaping (Value) -> String?) {
        self.init(judge: { value, _ in fault(value) })
    }

    /// Creates a rule that gives `message` unless the closure accepts the value.
    public init(_ message: String, accepts: @escaping (Value) -> Bool) {
        self.init(fault: { accepts($0) ? nil : message })
    }

    /// The field must not be empty; a switch must be on.
    public static var required: Rule { Rule(judge: { $1.isEmpty ? "required" : nil }) }

    /// Every one of the rules must pass.
    public static func all(_ rules: [Rule]) -> Rule {
        var combined = Rule(judge: { value, field in
            for rule in rules {
                if let fault = rule.judge(value, field) { return fault }
            }
            return nil
        })
        for rule in rules {
            combined.dependencies += rule.dependencies
            combined.hints += rule.hints
        }
        return combined
    }

    /// Either this rule or another must pass. If neither does, this one's message is shown.
    public func or(_ other: Rule) -> Rule {
        var combined = replacingJudge { other.judge($0, $1) == nil ? nil : judge($0, $1) }
        combined.dependencies += other.dependencies
        // They would tell only half of what passes.
        combined.hints = []
        return combined
    }

    /// The same rule with other words.
    public func message(_ message: String) -> Rule {
        replacingJudge { judge($0, $1) == nil ? nil : message }
    }

    /// The same rule, which an empty field skips.
    public var unlessEmpty: Rule {
        replacingJudge { $1.isEmpty ? nil : judge($0, $1) }
    }

    package func hint(_ words: String) -> Rule {
        var rule = self
        rule.hints = [words]
        return rule
    }

    package func dependingOn(nodes fields: [FieldNode]) -> Rule {
        var rule = self
        rule.dependencies += fields.map(WeakField.init)
        return rule
    }

    private func replacingJudge(_ newJudge: @escaping (Value, FieldNode) -> String?) -> Rule {
        var rule = self
        rule.judge = newJudge
        return rule
    }
}
