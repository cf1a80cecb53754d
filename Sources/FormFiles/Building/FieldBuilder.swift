import Widgets

/// From a field's description to the control and rules that a Swift caller would use.
@MainActor enum FieldBuilder {
    /// `lines` stand in for the options of a list.
    static func field(_ type: FieldType, describedBy description: FileValue, lines: Options<Int>?)
        throws(FileFault)
        -> any DescribedField
    {
        let label = try description.required(description["label"] == nil ? "name" : "label").text()
        let placeholder = try description["placeholder"]?.text() ?? ""
        switch type {
        case .text, .password, .email, .ip, .url:
            let field = TextField(
                label, isSecure: type == .password, trimsSpaces: type != .text && type != .password,
                rules: try textRules(type, description))
            field.placeholder = placeholder
            return field
        case .textarea:
            let field = TextArea(label, rules: try textRules(type, description))
            field.placeholder = placeholder
            return field
        case .path:
            let field = PathField(label, rules: try textRules(type, description))
            field.placeholder = placeholder
            return field
        case .date: return try date(label, description, placeholder: placeholder)
        case .integer: return try number(Int.self, label, description, placeholder: placeholder)
        case .number: return try number(ExactNumber.self, label, description, placeholder: placeholder)
        case .switch: return Switch(label, rules: try rules([], of: description))
        case .slider: return try slider(label, description)
        case .select, .multiselect:
            if let lines {
                return try list(type, label, description, options: lines, placeholder: placeholder)
            }
            let options = Options(ChoiceList(try options(description)))
            return try list(type, label, description, options: options, placeholder: placeholder)
        }
    }

    private static func list<Option>(
        _ type: FieldType, _ label: String, _ description: FileValue, options: Options<Option>,
        placeholder: String
    ) throws(FileFault) -> any DescribedField {
        guard type == .multiselect else {
            let list = Select(label, options: options, value: nil, rules: try rules([], of: description))
            list.placeholder = placeholder
            return list
        }
        let list = MultiSelect(
            label, options: options, value: [], rules: try rules(itemRules(description), of: description))
        list.placeholder = placeholder
        return list
    }

    /// A type's own rules, with `required` before them and `message` in place of their words.
    private static func rules<Value>(_ own: [Rule<Value>], of description: FileValue) throws(FileFault)
        -> [Rule<Value>]
    {
        let required: [Rule<Value>] = try description["required"]?.flag() == true ? [.required] : []
        let message = try description["message"]?.text()
        return (required + own.map { $0.unlessEmpty }).map { rule in message.map(rule.message) ?? rule }
    }

    private static func itemRules<Option>(_ description: FileValue) throws(FileFault) -> [Rule<[Option]>] {
        let (least, most) = try description.countBounds("minItems", "maxItems")
        let rules: [Rule<[Option]>?] = [
            least.map { least in Rule("choose at least \(least)") { $0.count >= least } },
            most.map { most in Rule("choose at most \(most)") { $0.count <= most } },
        ]
        return rules.compactMap { $0 }
    }

    private static func textRules(_ type: FieldType, _ description: FileValue) throws(FileFault)
        -> [Rule<String>]
    {
        let (least, most) = try description.countBounds("minLength", "maxLength")
        let pattern = try description["pattern"].map { pattern throws(FileFault) in
            let source = try pattern.text()
            return try pattern.explaining { () throws(Refusal) in try Rule.pattern(source) }
        }
        let own = [
            least.map(Rule.minLength), most.map(Rule.maxLength), try rule(of: type, description), pattern,
        ]
        return try rules(own.compactMap { $0 }, of: description)
    }

    /// What sets a type of text apart from any other text.
    private static func rule(of type: FieldType, _ description: FileValue) throws(FileFault) -> Rule<String>?
    {
        switch type {
        case .email: .email
        case .url: .url
        case .ip: .ipAddress(prefix: try description["prefix"]?.flag() ?? false)
        case .path: try description["exists"].flatMap(existence)
        default: nil
        }
    }

    private static func existence(_ place: FileValue) throws(FileFault) -> Rule<String>? {
        switch try place.text() {
        case "file": return .exists(.file)
        case "directory": return .exists(.directory)
        case let text:
            guard let mustExist = Bool(answer: text) else {
                throw place.fault(#"must be true, "file" or "directory""#)
            }
            return mustExist ? .exists() : nil
        }
    }

    private static func date(_ label: String, _ description: FileValue, placeholder: String) throws(FileFault)
        -> DateField
    {
        func read<Result>(_ place: FileValue, with reader: (String) throws(Refusal) -> Result)
            throws(FileFault) -> Result
        {
            let text = try place.text()
            return try place.explaining { () throws(Refusal) in try reader(text) }
        }
        _ = try description.bounds("minimum", "maximum") { bound throws(FileFault) in
            try read(bound) { text throws(Refusal) in try Day(reading: text) }
        }
        var bounds: [Rule<Day?>] = []
        if let least = description["minimum"] { bounds.append(try read(least, with: Rule.earliest)) }
        if let most = description["maximum"] { bounds.append(try read(most, with: Rule.latest)) }
        let field = DateField(label, rules: try rules(bounds, of: description))
        field.valueNode.unreadableMessage = try description["message"]?.text()
        if !placeholder.isEmpty { field.placeholder = placeholder }
        return field
    }

    private static func number<Number: FieldNumber>(
        _ type: Number.Type, _ label: String, _ description: FileValue, placeholder: String
    ) throws(FileFault) -> NumberField<Number> {
        let (least, most) = try description.bounds("minimum", "maximum") { description throws(FileFault) in
            try description.number(as: Number.self)
        }
        let bounds: [Rule<Number?>] = [least.map(Rule.minimum), most.map(Rule.maximum)].compactMap { $0 }
        let field = NumberField(label, rules: try rules(bounds, of: description))
        field.valueNode.unreadableMessage = try description["message"]?.text()
        field.placeholder = placeholder
        return field
    }

    private static func slider(_ label: String, _ description: FileValue) throws(FileFault) -> Slider {
        var numbers: [ExactNumber] = []
        for (key, standard) in [("minimum", "0"), ("maximum", "100"), ("step", "1")] {
            numbers.append(
                try (description[key] ?? FileValue(value: .number(standard), file: description.file)).number(
                    as: ExactNumber.self))
        }
        let decimals = numbers.map(\.decimals).max() ?? 0
        let units = numbers.compactMap { $0.units(decimals: decimals) }.filter {
            $0.magnitude < 1_000_000_000_000_000
        }
        guard units.count == 3 else {
            throw description.fault("a slider's numbers may have at most 15 digits")
        }
        guard units[0] < units[1], units[2] > 0 else {
            throw description.fault("a slider needs a minimum below its maximum, and a step above 0")
        }
        return Slider(
            label, in: units[0]...units[1], step: units[2], decimals: decimals,
            rules: try rules([], of: description))
    }

    /// A list with a source starts with none.
    private static func options(_ description: FileValue) throws(FileFault) -> [Choice<String>] {
        let list = try description.required("options")
        if case .object = list.value { return [] }
        let options = try OptionReader.options(in: list)
        guard !options.isEmpty else { throw list.fault("is empty; give at least one option") }
        return options
    }
}
