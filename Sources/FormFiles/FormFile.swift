@_exported import Widgets

/// A form that a JSON file describes.
///
///     let file = try FormFile(contentsOf: "server.json")
///     print(try await file.form.run { file.values.json })
@MainActor public struct FormFile {
    /// The form, to run or replay.
    public let form: Form
    let entries: FieldEntries

    /// Reads a form file. Any mistake in it is thrown now, with its place.
    public init(contentsOf path: String) throws(FileFault) {
        let root = try FileValue(contentsOf: path)
        try root.allow(["$schema", "title", "submit", "fields", "pages"])
        var (entries, pages) = (FieldEntries(), [Page]())
        for (title, descriptions) in try Self.pages(of: root) {
            pages.append(
                Page(
                    title: title,
                    try descriptions.map { description throws(FileFault) in try entries.add(description) }))
        }
        try entries.refuseCircularUses()
        let place = FormPlace(ofFile: path)
        for entry in entries.all {
            try entry.addOptionSource(in: place, among: entries)
            try entry.addDefault()
            try entry.addEquals(among: entries)
            try entry.addCheck(in: place, among: entries)
        }
        try entries.addConditions()
        self.entries = entries
        form = Form(
            try root["title"]?.text() ?? "", submit: try root["submit"]?.text() ?? "Submit", pages: pages)
    }

    /// The values of the fields that are shown and are meant for the result.
    public var values: FormValue { values(maskingSecrets: false) }

    /// Submits a file of answers with no terminal, under the same rules, checks and defaults as on one.
    ///
    /// - Throws: A `FileFault` if the file cannot be read, or `RefusedAnswers`.
    public func submit(answersAt path: String) async throws {
        let answers = try FileValue(contentsOf: path)
        let faults = form.tree.accept(try answers.members()) + (await form.tree.submitUnattended())
        guard faults.isEmpty else {
            throw RefusedAnswers(faults: faults.map { "\(answers.file): \($0.path): \($0.cause)" })
        }
    }

    func values(maskingSecrets: Bool) -> FormValue {
        let omitted = Set(entries.all.lazy.filter { !$0.isOutput }.map { ObjectIdentifier($0.field.node) })
        return form.tree.root.value { field in
            guard !omitted.contains(ObjectIdentifier(field)) else { return nil }
            return maskingSecrets && field.isSecret && !field.isEmpty ? .string("********") : field.data
        }
    }

    private static func pages(of root: FileValue) throws(FileFault) -> [(title: String, fields: [FileValue])]
    {
        guard root["fields"] == nil || root["pages"] == nil else {
            throw root.fault("give 'fields' or 'pages', not both")
        }
        var (pages, count) = ([(title: String, fields: [FileValue])](), 0)
        for page in try root["pages"]?.items() ?? [root] {
            if !page.path.isEmpty { try page.allow(["title", "fields"]) }
            let fields = try page.required("fields")
            count += try fields.list().count
            guard count <= FieldEntries.limit else {
                throw root.fault("has more than the limit of 5,000 fields")
            }
            pages.append((page.path.isEmpty ? "" : try page["title"]?.text() ?? "", try fields.items()))
        }
        return pages
    }
}

/// Answers that broke a form's rules.
public struct RefusedAnswers: Error, CustomStringConvertible {
    /// Each fault, with its file and its field.
    public let faults: [String]

    /// The faults, one to a line.
    public var description: String { faults.joined(separator: "\n") }
}
