extension ValueField {
    /// Has the field edit a property. This is all that a field of your own needs to join a `TypedForm`.
    @discardableResult
    public func editing(_ property: Binding<Value>) -> Self {
        value = property.initial
        property.attach(self) { $0.value }
        return self
    }

    /// Has a field whose value is optional edit a property that is not, which makes the field required.
    @discardableResult
    public func editing<Wrapped>(required property: Binding<Wrapped>) -> Self where Value == Wrapped? {
        // An empty string is how such a property says that nothing is chosen yet.
        value = property.initial as? String == "" ? nil : property.initial
        rules.insert(.required, at: 0)
        property.attach(self) { $0.value }
        return self
    }

    /// Has a field of text edit an optional property, which is `nil` while the field is empty.
    @discardableResult
    public func editing(optional property: Binding<String?>) -> Self where Value == String {
        value = property.initial ?? ""
        property.attach(self) { .some($0.value.isEmpty ? nil : $0.value) }
        return self
    }
}

extension TextField {
    /// Creates a text field for a property.
    public convenience init(
        _ label: String, _ property: Binding<String>, isSecure: Bool = false, rules: [Rule<String>] = []
    ) {
        self.init(label, isSecure: isSecure, rules: rules)
        editing(property)
    }

    /// Creates a text field for a property that is `nil` while it is empty.
    public convenience init(
        _ label: String, _ property: Binding<String?>, isSecure: Bool = false, rules: [Rule<String>] = []
    ) {
        self.init(label, isSecure: isSecure, rules: rules)
        editing(optional: property)
    }
}

extension TextArea {
    /// Creates a text area for a property.
    public convenience init(_ label: String, _ property: Binding<String>, rules: [Rule<String>] = []) {
        self.init(label, rules: rules)
        editing(property)
    }
}

extension PathField {
    /// Creates a path field for a property.
    public convenience init(_ label: String, _ property: Binding<String>, rules: [Rule<String>] = []) {
        self.init(label, rules: rules)
        editing(property)
    }
}

extension NumberField {
    /// Creates a required field for a number.
    public convenience init(_ label: String, _ property: Binding<Number>, rules: [Rule<Number?>] = []) {
        self.init(label, rules: rules)
        editing(required: property)
    }

    /// Creates a field for an optional number.
    public convenience init(_ label: String, _ property: Binding<Number?>, rules: [Rule<Number?>] = []) {
        self.init(label, rules: rules)
        editing(property)
    }
}

extension DateField {
    /// Creates a required field for a day.
    public convenience init(_ label: String, _ property: Binding<Day>, rules: [Rule<Day?>] = []) {
        self.init(label, rules: rules)
        editing(required: property)
    }

    /// Creates a field for an optional day.
    public convenience init(_ label: String, _ property: Binding<Day?>, rules: [Rule<Day?>] = []) {
        self.init(label, rules: rules)
        editing(property)
    }
}

extension Switch {
    /// Creates a switch for a property.
    public convenience init(_ label: String, _ property: Binding<Bool>, rules: [Rule<Bool>] = []) {
        self.init(label, rules: rules)
        editing(property)
    }
}

extension Slider {
    /// Creates a slider for a property.
    public convenience init(
        _ label: String, _ property: Binding<Int>, in range: ClosedRange<Int>, step: Int = 1
    ) {
        self.init(label, in: range, step: step)
        editing(property)
    }
}

extension Select {
    /// Creates a required select for a property. With no options, an enum gives its cases.
    public convenience init(
        _ label: String, _ property: Binding<Option>, options: [Option]? = nil, rules: [Rule<Option?>] = []
    ) {
        self.init(label, options: options ?? allCases(of: Option.self), rules: rules)
        editing(required: property)
    }

    /// Creates a select for an optional property.
    public convenience init(
        _ label: String, _ property: Binding<Option?>, options: [Option]? = nil, rules: [Rule<Option?>] = []
    ) {
        self.init(label, options: options ?? allCases(of: Option.self), rules: rules)
        editing(property)
    }
}

extension MultiSelect {
    /// Creates a multi-select for a property. With no options, an enum gives its cases.
    public convenience init(
        _ label: String, _ property: Binding<[Option]>, options: [Option]? = nil, rules: [Rule<[Option]>] = []
    ) {
        self.init(label, options: options ?? allCases(of: Option.self), rules: rules)
        editing(property)
    }
}

private func allCases<Option>(of type: Option.Type) -> [Option] {
    (type as? any CaseIterable.Type)?.allCases.compactMap { $0 as? Option } ?? []
}
