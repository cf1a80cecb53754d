import Widgets

/// From a field's description to the control and rules that a Swift caller would use.
extension FileField {
    static let mostOptions = 100_000

    static func make(_ node: Node) throws(FileFault) -> FileField {
        let type = try FieldType(of: node)
        let name = try node.required("name").text()
        let label = try node["label"]?.text() ?? name
        let placeholder = try node["placeholder"]?.text() ?? ""
        switch type {
        case .text, .password, .email:
            let field = TextField(label, isSecure: type == .password, trimsSpaces: type == .email)
            field.placeholder = placeholder
            return try FileField(
                field, rules: textRules(node, isEmail: type == .email), describedBy: node, json: JSON.string)
        case .integer: return try number(NumberField<Int>(label), node, placeholder: placeholder)
        case .number: return try number(NumberField<ExactNumber>(label), node, placeholder: placeholder)
        case .switch: return try FileField(Switch(label), describedBy: node, json: JSON.bool)
        case .slider:
            let slider = try slider(label, node)
            return try FileField(slider, describedBy: node) { [unowned slider] in
                .number(slider.text(for: $0))
            }
        case .select:
            let list = Select(label, options: try options(node))
            list.placeholder = placeholder
            return try FileField(list, describedBy: node) { $0.map(JSON.string) ?? .null }
        case .multiselect:
            let list = MultiSelect(label, options: try options(node))
            list.placeholder = placeholder
            let (least, most) = try bounds(node, "minItems", "maxItems") { node throws(FileFault) in
                try node.count()
            }
            let rules: [Rule<[String]>?] = [
                least.map { least in Rule("choose at least \(least)") { $0.count >= least } },
                most.map { most in Rule("choose at most \(most)") { $0.count <= most } },
            ]
            return try FileField(list, rules: rules.compactMap { $0 }, describedBy: node) {
                .array($0.map(JSON.string))
            }
        }
    }

    private static func textRules(_ node: Node, isEmail: Bool) throws(FileFault) -> [Rule<String>] {
        let (least, most) = try bounds(node, "minLength", "maxLength") { node throws(FileFault) in
            try node.count()
        }
        var rules: [Rule<String>] = [least.map(Rule.minLength), most.map(Rule.maxLength)].compactMap { $0 }
        if isEmail {
            rules.append(
                try node.explaining { () throws(Refusal) in try Pattern(Pattern.email) }.rule.message(
                    "must be an email address"))
        }
        if let pattern = node["pattern"] {
            let source = try pattern.text()
            rules.append(try pattern.explaining { () throws(Refusal) in try Pattern(source) }.rule)
        }
        return rules
    }

    private static func number<Number>(_ field: NumberField<Number>, _ node: Node, placeholder: String)
        throws(FileFault) -> FileField
    {
        field.placeholder = placeholder
        let (least, most) = try bounds(node, "minimum", "maximum") { node throws(FileFault) in
            try node.number(as: Number.self)
        }
        let rules: [Rule<Number?>] = [least.map(Rule.minimum), most.map(Rule.maximum)].compactMap { $0 }
        return try FileField(field, rules: rules, describedBy: node) {
            $0.map { .number($0.description) } ?? .null
        }
    }

    private static func slider(_ label: String, _ node: Node) throws(FileFault) -> Slider {
        var numbers: [ExactNumber] = []
        for (key, standard) in [("minimum", "0"), ("maximum", "100"), ("step", "1")] {
            numbers.append(
                try (node[key] ?? Node(value: .number(standard), file: node.file)).number(
                    as: ExactNumber.self))
        }
        let decimals = numbers.map(\.decimals).max() ?? 0
        let units = numbers.compactMap { $0.units(decimals: decimals) }.filter {
            $0.magnitude < 1_000_000_000_000_000
        }
        guard units.count == 3 else { throw node.fault("a slider's numbers may have at most 15 digits") }
        guard units[0] < units[1], units[2] > 0 else {
            throw node.fault("a slider needs a minimum below its maximum, and a step above 0")
        }
        return Slider(label, in: units[0]...units[1], step: units[2], decimals: decimals)
    }

    private static func options(_ node: Node) throws(FileFault) -> [String] {
        let list = try node.required("options")
        guard try list.list().count <= mostOptions else {
            throw list.fault("has more than the limit of 100,000 options")
        }
        let options = try list.texts()
        guard !options.isEmpty else { throw list.fault("is empty; give at least one option") }
        var seen = Set<String>(minimumCapacity: options.count)
        for option in options {
            guard seen.insert(option).inserted else {
                throw list.fault("'\(option)' is given twice; keep one")
            }
            guard !option.trimmingSpaces.isEmpty, !option.utf8.contains(0x0a) else {
                throw list.fault("an option must be one line, and not blank")
            }
        }
        return options
    }

    private static func bounds<Bound: Comparable>(
        _ node: Node, _ lower: String, _ upper: String, read: (Node) throws(FileFault) -> Bound
    ) throws(FileFault) -> (Bound?, Bound?) {
        let (least, most) = (try node[lower].map(read), try node[upper].map(read))
        if let least, let most, most < least {
            throw node.fault("'\(lower)' is above '\(upper)', so nothing could pass")
        }
        return (least, most)
    }
}
