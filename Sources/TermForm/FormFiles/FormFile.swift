import Widgets

/// A form file, built into a form.
@MainActor struct FormFile {
    @MainActor struct Entry {
        let name: String
        let node: Node
        let control: FileField
        let isOutput: Bool
    }

    static let mostFields = 5000

    let form: Form
    private(set) var entries: [Entry] = []
    private(set) var indexOfName: [String: Int] = [:]

    init(path: String) throws(FileFault) {
        let root = Node(value: try JSON(contentsOf: path), file: TextFile.name(of: path))
        try root.allow(["$schema", "title", "submit", "fields", "pages"])
        var pages: [Page] = []
        for (title, fields) in try Self.pages(of: root) {
            let start = entries.count
            for node in fields {
                let control = try FileField.make(node)
                let name = try node.required("name").text()
                guard !name.isEmpty else { throw node.fault("'name' is empty") }
                if let first = indexOfName.updateValue(entries.count, forKey: name) {
                    throw node.fault(
                        "the name '\(name)' is already that of \(entries[first].node.path); rename one")
                }
                entries.append(
                    Entry(
                        name: name, node: node, control: control, isOutput: try node["output"]?.flag() ?? true
                    ))
            }
            pages.append(Page(title: title, entries[start...].map(\.control.field)))
        }
        form = Form(
            try root["title"]?.text() ?? "", submit: try root["submit"]?.text() ?? "Submit", pages: pages)
        for (index, entry) in entries.enumerated() {
            try addEquals(to: entry)
            try addCheck(
                to: entry, number: index, folder: path.lastIndex(of: "/").map { String(path[...$0]) } ?? ".")
        }
        try Conditions(of: self).follow(in: form)
    }

    /// The fields that are shown and are meant for the result, in order.
    var results: [Entry] { entries.filter { $0.isOutput && !$0.control.field.isHidden } }

    func index(ofField name: String, mentionedAt node: Node) throws(FileFault) -> Int {
        guard let index = indexOfName[name] else {
            throw node.fault(
                "there is no field '\(name)'" + suggestion(for: name, among: entries.lazy.map(\.name)))
        }
        return index
    }

    private static func pages(of root: Node) throws(FileFault) -> [(title: String, fields: [Node])] {
        guard root["fields"] == nil || root["pages"] == nil else {
            throw root.fault("give 'fields' or 'pages', not both")
        }
        var (pages, count) = ([(title: String, fields: [Node])](), 0)
        for page in try root["pages"]?.items() ?? [root] {
            if !page.path.isEmpty { try page.allow(["title", "fields"]) }
            let fields = try page.required("fields")
            count += try fields.list().count
            guard count <= mostFields else { throw root.fault("has more than the limit of 5,000 fields") }
            pages.append((page.path.isEmpty ? "" : try page["title"]?.text() ?? "", try fields.items()))
        }
        return pages
    }

    private func addEquals(to entry: Entry) throws(FileFault) {
        guard let node = entry.node["equals"] else { return }
        let other = entries[try index(ofField: node.text(), mentionedAt: node)]
        guard other.name != entry.name else { throw node.fault("names this field itself; name another") }
        guard other.control.field.isSecret == entry.control.field.isSecret else {
            throw node.fault("only one of the two fields is a password; give both that type")
        }
        guard entry.control.requireEqual(other.control.field, try entry.node["message"]?.text()) else {
            throw node.fault("'\(other.name)' holds another type of value")
        }
    }

    private func addCheck(to entry: Entry, number: Int, folder: String) throws(FileFault) {
        guard let node = entry.node["check"] else { return }
        try node.allow(["command", "url", "debounce", "timeout"])
        let timeout = TimeSpan.milliseconds(try node["timeout"]?.count() ?? 10_000)
        guard timeout > 0 else { throw node.fault("'timeout' must be above zero") }
        let refusal = try entry.node["message"]?.text() ?? "is not accepted"
        let check: any Check
        switch (node["command"], node["url"]) {
        case (let command?, nil):
            let arguments = try command.texts()
            guard arguments.first?.isEmpty == false else {
                throw command.fault("must start with a program's name")
            }
            check = CommandCheck(
                arguments: arguments, folder: folder, timeout: timeout, refusal: refusal, lane: number)
        case (nil, let url?):
            guard !entry.control.field.isSecret else {
                throw url.fault("a password is never put in a URL; check it by command")
            }
            let template = try url.text()
            check = try url.explaining { () throws(Refusal) in
                try URLCheck(template: template, timeout: timeout, refusal: refusal)
            }
        default: throw node.fault("give either 'command' or 'url'")
        }
        entry.control.addCheck(check, .milliseconds(try node["debounce"]?.count() ?? 500), form.clock)
    }
}
