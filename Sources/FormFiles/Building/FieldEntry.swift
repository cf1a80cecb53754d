import Widgets

/// A field, and its description in a form file.
@MainActor struct FieldEntry {
    let name: String
    let description: FileValue
    let isOutput: Bool
    private let control: any DescribedField

    init(_ description: FileValue) throws(FileFault) {
        self.description = description
        control = try FieldBuilder.field(describedBy: description)
        name = try description.required("name").text()
        guard !name.isEmpty else { throw description.fault("'name' is empty") }
        isOutput = try description["output"]?.flag() ?? true
        field.named(name).help = try description["help"]?.text() ?? ""
        if let standard = description["default"] {
            try standard.explaining { () throws(Refusal) in try field.fieldNode.accept(standard.value) }
        }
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

    func addCheck(in folder: String) throws(FileFault) {
        guard let place = description["check"] else { return }
        try place.allow(["command", "url", "debounce", "timeout"])
        let timeout = TimeSpan.milliseconds(try place["timeout"]?.count() ?? 10_000)
        guard timeout > 0 else { throw place.fault("'timeout' must be above zero") }
        let refusal = try description["message"]?.text() ?? "is not accepted"
        let check: any OutsideCheck
        switch (place["command"], place["url"]) {
        case (let command?, nil):
            let arguments = try command.texts()
            guard arguments.first?.isEmpty == false else {
                throw command.fault("must start with a program's name")
            }
            check = CommandCheck(
                launch: Launch(arguments: arguments, folder: folder), timeout: timeout, refusal: refusal,
                isSecret: field.isSecret)
        case (nil, let url?):
            guard !field.isSecret else {
                throw url.fault("a password is never put in a URL; check it by command")
            }
            let template = try url.text()
            check = try url.explaining { () throws(Refusal) in
                try URLCheck(template: template, timeout: timeout, refusal: refusal)
            }
        default: throw place.fault("give either 'command' or 'url'")
        }
        control.check(by: check, debounce: .milliseconds(try place["debounce"]?.count() ?? 500))
    }
}

/// What a form file asks of a field, whatever the type of its value.
@MainActor protocol DescribedField: Field {
    /// Returns false if the other field's type differs.
    func requireEqual(to other: Field, message: String?) -> Bool
    func check(by check: any OutsideCheck, debounce: TimeSpan)
}

extension ValueField: DescribedField {
    func requireEqual(to other: Field, message: String?) -> Bool {
        guard let other = other as? ValueField<Value> else { return false }
        rules.append(message.map(Rule.equals(other).message) ?? .equals(other))
        return true
    }

    func check(by check: any OutsideCheck, debounce: TimeSpan) {
        valueNode.check(debounce: debounce) { [format = valueNode.format] value, clock in
            clock.waiting(for: check.verdict(on: format.data(for: value).plainText))
        }
    }
}
