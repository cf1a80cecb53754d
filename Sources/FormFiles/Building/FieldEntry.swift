import Widgets

/// A field, and its description in a form file.
@MainActor struct FieldEntry {
    /// The keys that may have `uses`.
    static let requestKeys = ["options", "suggestions", "default", "check"]

    let name: String
    let description: FileValue
    let type: FieldType
    /// Only a select has any.
    let rivalries: Rivalries?
    private let control: any DescribedField

    init(_ description: FileValue, lines: Options<Int>? = nil) throws(FileFault) {
        self.description = description
        type = try FieldType(of: description)
        control = try FieldBuilder.field(type, describedBy: description, lines: lines)
        // The cast alone would cost every form the making of that generic class.
        rivalries = type == .select && lines == nil ? (control as? Select<String>).map(Rivalries.init) : nil
        name = try description.required("name").text()
        field.named(name).help = try description["help"]?.text() ?? ""
    }

    var field: Field { control }

    /// Adds all that may name other fields, and returns what is to be remembered of this one.
    @discardableResult
    func connect(in form: FormPlace, scope: Scope) throws(FileFault) -> FieldLedger.Record {
        try addOptionSource(in: form, scope: scope)
        try addSuggestions(in: form, scope: scope)
        try addDefault(in: form, scope: scope)
        let repeated = try addEquals(scope: scope)
        try addCheck(in: form, scope: scope)
        let isOutput = try description["output"]?.flag() ?? true
        return FieldLedger.Record(
            node: field.node, isOutput: isOutput, variable: try variable(),
            twins: isOutput ? [] : repeated.map { ObjectIdentifier($0.field.node) })
    }

    private func variable() throws(FileFault) -> String? {
        guard let place = description["env"] else { return nil }
        let name = try place.text()
        guard !name.isEmpty, !name.contains("=") else { throw place.fault("must be a variable's name") }
        return name
    }

    /// Returns the fields that this one must repeat.
    private func addEquals(scope: Scope) throws(FileFault) -> [FieldEntry] {
        guard let place = description["equals"] else { return [] }
        let others = try scope.entries(named: place.text(), mentionedAt: place)
        for other in others {
            guard other.name != name else { throw place.fault("names this field itself; name another") }
            guard other.field.isSecret == field.isSecret else {
                throw place.fault("only one of the two fields is a password; give both that type")
            }
            guard control.requireEqual(to: other.field, message: try description["message"]?.text()) else {
                throw place.fault("'\(other.name)' holds another type of value")
            }
        }
        return others
    }

    private func addOptionSource(in form: FormPlace, scope: Scope) throws(FileFault) {
        guard let place = description.object("options") else { return }
        let request = try Request(place, for: .options, of: field, in: form, scope: scope)
        let load = { (clock: FormClock) in clock.waiting(for: request.options()) }
        (field as? Select<String>)?.options(dependingOn: request.used, load)
        (field as? MultiSelect<String>)?.options(dependingOn: request.used, load)
    }

    private func addSuggestions(in form: FormPlace, scope: Scope) throws(FileFault) {
        guard let place = description["suggestions"], let field = field as? TextField else { return }
        guard case .object = place.value else {
            field.suggestions(try OptionReader.options(in: place).map { $0.value })
            return
        }
        let request = try Request(place, for: .options, of: field, in: form, scope: scope)
        field.suggestions(dependingOn: request.used) { clock in
            clock.waiting(for: request.options().map { @Sendable options in options.map { $0.value } })
        }
    }

    private func addDefault(in form: FormPlace, scope: Scope) throws(FileFault) {
        guard let place = description["default"] else { return }
        guard case .object = place.value else {
            return try place.explaining { () throws(Refusal) in try field.fieldNode.accept(place.value) }
        }
        let request = try Request(place, for: .default, of: field, in: form, scope: scope)
        let isList = type == .multiselect
        control.deriveDefault(using: request.used) { request.value(isList: isList) }
    }

    private func addCheck(in form: FormPlace, scope: Scope) throws(FileFault) {
        guard let place = description["check"] else { return }
        let request = try Request(place, for: .check, of: field, in: form, scope: scope)
        let refusal = try description["message"]?.text() ?? "is not accepted"
        let debounce = TimeSpan.milliseconds(try place["debounce"]?.count() ?? 500)
        control.check(using: request.used, debounce: debounce) {
            request.verdict(on: $0, hiding: $1, refusal: refusal)
        }
    }
}

/// What a form file asks of a field, whatever the type of its value.
@MainActor protocol DescribedField: Field {
    /// Returns false if the other field's type differs.
    func requireEqual(to other: Field, message: String?) -> Bool
    func deriveDefault(using others: [Field], from load: @escaping () -> AnyPublisher<FormValue, Refusal>)
    func check(
        using others: [Field], debounce: TimeSpan,
        bytes judge: @escaping ([UInt8], Secrets) -> AnyPublisher<Verdict, Never>)
}

extension ValueField: DescribedField {
    func requireEqual(to other: Field, message: String?) -> Bool {
        guard let other = other as? ValueField<Value> else { return false }
        rules.append(message.map(Rule.equals(other).message) ?? .equals(other))
        return true
    }

    func deriveDefault(using others: [Field], from load: @escaping () -> AnyPublisher<FormValue, Refusal>) {
        derivesDefault(dependingOn: others) { clock in clock.waiting(for: load()) }
    }

    func check(
        using others: [Field], debounce: TimeSpan,
        bytes judge: @escaping ([UInt8], Secrets) -> AnyPublisher<Verdict, Never>
    ) {
        valueNode.check(using: others.map { $0.fieldNode }, debounce: debounce) {
            [format = valueNode.format, weak node = valueNode] value, clock in
            clock.waiting(for: judge(format.printedBytes(for: value), node?.secrets ?? Secrets(of: [])))
        }
    }
}
