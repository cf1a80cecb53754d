import Widgets

/// A control that a form file describes, seen through JSON values whatever its own type is.
@MainActor struct FileField {
    let field: Field
    let value: () -> JSON
    let values: () -> AnyPublisher<JSON, Never>
    /// Adds the rule that the value equals another field's. Returns false if their types differ.
    let requireEqual: (Field, _ message: String?) -> Bool
    let addCheck: (any Check, _ debounce: TimeSpan, FormClock) -> Void

    init<Value>(
        _ field: ValueField<Value>, rules: [Rule<Value>] = [], describedBy node: Node,
        json: @escaping (Value) -> JSON
    ) throws(FileFault) {
        self.field = field
        value = { json(field.value) }
        values = { field.$value.map(json).eraseToAnyPublisher() }
        requireEqual = { other, message in
            guard let other = other as? ValueField<Value> else { return false }
            field.rules.append(message.map(Rule.equals(other).message) ?? .equals(other))
            return true
        }
        addCheck = { check, debounce, clock in
            field.check(debounce: debounce) { clock.waiting(for: check.verdict(on: json($0).plainText)) }
        }

        let required: [Rule<Value>] = try node["required"]?.flag() == true ? [.required] : []
        let all = Rule.all(required + [Rule.all(rules).unlessEmpty])
        field.rules = [(try node["message"]?.text()).map(all.message) ?? all]
        field.help = try node["help"]?.text() ?? ""
        if let standard = node["default"] {
            try standard.explaining { () throws(Refusal) in try accept(standard.value) }
        }
    }

    /// Takes a value from a file, as it would take the same words in plain mode.
    func accept(_ answer: JSON) throws(Refusal) {
        if case .array(let items) = answer, let list = field as? MultiSelect,
            items.allSatisfy({ $0.scalarText != nil })
        {
            return try list.accept(choices: items.map(\.plainText))
        }
        guard let text = answer == .null ? "" : answer.scalarText else {
            throw Refusal("must be a single value")
        }
        try field.accept(text)
        if let fault = field.inputFault { throw Refusal(fault) }
    }
}
