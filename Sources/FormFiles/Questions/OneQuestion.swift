import Widgets

/// A form of one field, described by the keys of a form file's field and built by the same code.
@MainActor package struct OneQuestion {
    package let form: Form
    package let field: Field

    /// `check` is a line for `sh -c`. `lines` are a list's options.
    package init(_ type: FieldType, keys: [FormValue.Member], check: String?, lines: Options<Int>? = nil)
        throws(Refusal)
    {
        var members =
            keys + [
                .init(key: "name", value: .string("value")),
                .init(key: "type", value: .string(type.rawValue)),
            ]
        if !keys.contains(where: { $0.key == "label" }) {
            members.append(.init(key: "label", value: .string("")))
        }
        if let check {
            let command = FormValue.array(["sh", "-c", check].map(FormValue.string))
            members.append(.init(key: "check", value: .object([.init(key: "command", value: command)])))
        }
        do {
            let entry = try FieldEntry(FileValue(value: .object(members), file: ""), lines: lines)
            try entry.connect(in: FormPlace(ofFile: "-"), scope: Scope([], inside: nil))
            field = entry.field
        } catch {
            throw Refusal(Self.namingFlags(in: String(error.description.dropFirst(": ".count))))
        }
        form = Form(question: field)
    }

    /// Submits an answer with no terminal, under the same rules and check. Returns what is wrong with it.
    package func submit(_ answer: FormValue) async -> String? {
        try? field.fieldNode.accept(answer)
        return await form.tree.submitUnattended().first?.cause
    }

    private static func namingFlags(in message: String) -> String {
        let flags = FieldKey.all.map { ($0.key, "--\($0.flagName)") } + [("default", "--default")]
        return flags.reduce(message) { message, names in
            let (key, flag) = names
            return message.hasPrefix("\(key): ")
                ? flag + message.dropFirst(key.count) : message.replacing("'\(key)'", with: flag)
        }
    }
}
