@_exported import Widgets

/// A form that a JSON file describes.
///
///     let file = try FormFile(contentsOf: "server.json")
///     print(try await file.form.run { file.values.json })
@MainActor public struct FormFile {
    /// The form, to run or replay.
    public let form: Form
    private let items: [FormItem]

    /// Reads a form file, and answers each field whose `env` is set. Any mistake in it is thrown now, with
    /// its place.
    public init(contentsOf path: String) throws(FileFault) {
        let root = try FileValue(contentsOf: path)
        try root.allow(["$schema", "title", "submit", "fields", "pages"])
        let described = try Self.pages(of: root)
        items = described.flatMap { $0.items }
        let ledger = FieldLedger()
        let builder = ViewBuilder(place: FormPlace(ofFile: path), ledger: ledger)
        var views = try builder.views(of: items, inside: nil)[...]
        let pages = described.map { page in
            defer { views.removeFirst(page.items.count) }
            return Page(title: page.title, Array(views.prefix(page.items.count)))
        }
        form = Form(
            try root["title"]?.text() ?? "", submit: try root["submit"]?.text() ?? "Submit", pages: pages)
        form.givenAnswers = GivenAnswers(to: form.tree, ledger: ledger)
    }

    /// The values of the fields that are shown and are meant for the result.
    public var values: FormValue { form.output() }

    /// Submits a file of answers with no terminal, under the same rules, checks and defaults as on one.
    ///
    /// - Returns: The `values` as they were checked.
    /// - Throws: A `FileFault` if the file cannot be read, or `RefusedAnswers`.
    @discardableResult
    public func submit(answersAt path: String) async throws -> FormValue {
        try await form.submit(answersAt: path) { values }
    }

    /// Refuses, before anything is drawn, a name that a format cannot carry.
    package func checkNames(for format: ResultFormat) throws(FileFault) {
        try format.checkNames(of: items)
    }

    private static func pages(of root: FileValue) throws(FileFault) -> [(title: String, items: [FormItem])] {
        guard root["fields"] == nil || root["pages"] == nil else {
            throw root.fault("give 'fields' or 'pages', not both")
        }
        var (pages, size) = ([(title: String, items: [FormItem])](), 0)
        for page in try root["pages"]?.items() ?? [root] {
            if !page.path.isEmpty { try page.allow(["title", "fields"]) }
            let items = try FormItem.items(in: page.required("fields"))
            size += items.size
            guard size <= FieldLedger.limit else { throw root.fault(FieldLedger.refusal) }
            pages.append((page.path.isEmpty ? "" : try page["title"]?.text() ?? "", items))
        }
        return pages
    }
}
