import Widgets

/// A field, and its description in a form file.
@MainActor struct FieldEntry {
    let name: String
    let description: FileValue
    let isOutput: Bool
    private let control: any DescribedField

    init(_ description: FileValue, lines: Options<Int>? = nil) throws(FileFault) {
        self.description = description
        control = try FieldBuilder.field(describedBy: description, lines: lines)
        name = try description.required("name").text()
        guard !name.isEmpty else { throw description.fault("'name' is empty") }
        isOutput = try description["output"]?.flag() ?? true
        field.named(name).help = try description["help"]?.text() ?? ""
    }

    var field: Field { control }

    func addEquals(among entries: FieldEntries) throws(FileFault) {
        guard let place = description["equals"] else { return }
        let other = entries.all[try entries.index(ofField: place.text(), mentionedAt: place)]
        guard other.name != name else { throw place.fault("names this field itself; name another") }
        guard other.field.isSecret == field.isSecret else {
            throw place.fault("only one of the two fields is a password; give both that type")
        }
        guard control.requireEqual(to: other.field, message: try description["message"]?.text()) else {
            throw place.fault("'\(other.name)' holds another type of value")
        }
    }

    func addOptionSource(in form: FormPlace, among entries: FieldEntries) throws(FileFault) {
        guard let place = description["options"], case .object = place.value else { return }
        try place.allow(["command", "url", "uses", "in", "timeout", "columns"])
        let request = try Request(place, for: .source, of: field, in: form, among: entries)
        let hasColumns = try place["columns"]?.flag() ?? false
        guard !hasColumns || place["url"] == nil else { throw place.fault("'columns' is for a command") }
        let load = { (clock: FormClock) in clock.waiting(for: request.options(hasColumns: hasColumns)) }
        (field as? Select<String>)?.options(dependingOn: request.used, load)
        (field as? MultiSelect<String>)?.options(dependingOn: request.used, load)
    }

    func addDefault() throws(FileFault) {
        guard let standard = description["default"] else { return }
        try standard.explaining { () throws(Refusal) in try field.fieldNode.accept(standard.value) }
    }

    func addCheck(in form: FormPlace, among entries: FieldEntries) throws(FileFault) {
        guard let place = description["check"] else { return }
        try place.allow(["command", "url", "uses", "in", "debounce", "timeout"])
        let request = try Request(place, for: .check, of: field, in: form, among: entries)
        let refusal = try description["message"]?.text() ?? "is not accepted"
        let debounce = TimeSpan.milliseconds(try place["debounce"]?.count() ?? 500)
        control.check(using: request.used, debounce: debounce) { [isSecret = field.isSecret] in
            request.verdict(on: $0, isSecret: isSecret, refusal: refusal)
        }
    }
}

/// What a form file asks of a field, whatever the type of its value.
@MainActor protocol DescribedField: Field {
    /// Returns false if the other field's type differs.
    func requireEqual(to other: Field, message: String?) -> Bool
    func check(
        using others: [Field], debounce: TimeSpan,
        text judge: @escaping (String) -> AnyPublisher<Verdict, Never>)
}

extension ValueField: DescribedField {
    func requireEqual(to other: Field, message: String?) -> Bool {
        guard let other = other as? ValueField<Value> else { return false }
        rules.append(message.map(Rule.equals(other).message) ?? .equals(other))
        return true
    }

    func check(
        using others: [Field], debounce: TimeSpan,
        text judge: @escaping (String) -> AnyPublisher<Verdict, Never>
    ) {
        valueNode.check(using: others.map { $0.fieldNode }, debounce: debounce) {
            [format = valueNode.format] value, clock in
            clock.waiting(for: judge(format.data(for: value).plainText))
        }
    }
}
