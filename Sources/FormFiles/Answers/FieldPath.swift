import Widgets

/// Finds what a path such as `users[0].name` leads to.
@MainActor struct FieldPath {
    private(set) var fields: [FieldNode] = []
    /// The lists on the way.
    private(set) var lists: [GroupNode] = []
    private var cause = "the form has no such field"

    /// A row just past the last is added.
    init(_ path: String, in root: GroupNode) throws(Refusal) {
        find(path[...], inGroup: root)
        guard !fields.isEmpty else { throw Refusal(cause) }
    }

    private mutating func find(_ path: Substring, inGroup group: GroupNode) {
        let nodes = group.namedNodes
        // A name may have a dot of its own, so names are tried against the path rather than cut from it.
        let named = nodes.filter { $0.name == String(path) }
        let candidates = named.isEmpty ? nodes.filter { path.hasPrefix($0.name ?? "") } : named
        if candidates.isEmpty { cause += suggestion(for: String(path), among: nodes.compactMap { $0.name }) }
        for node in candidates { follow(path.dropFirst(node.name?.count ?? 0), from: node) }
    }

    private mutating func follow(_ rest: Substring, from node: Node) {
        guard let group = node as? GroupNode else {
            if rest.isEmpty, let field = node as? FieldNode { fields.append(field) }
            return
        }
        if group.isList, rest.first == "[", let end = rest.firstIndex(of: "]"),
            let index = Int(rest[..<end].dropFirst()), index >= 0
        {
            if let row = row(index, of: group) { follow(rest[end...].dropFirst(), from: row) }
        } else if !group.isList, rest.first == "." {
            find(rest.dropFirst(), inGroup: group)
        } else if group.isList, rest.isEmpty || rest.first == "." {
            cause = "name a row, as in \(group.path)\(Self.namingRows(in: rest))"
        } else if rest.isEmpty {
            cause = "is a group; name one of its fields, as in \(group.fields.first?.path ?? "a.b")"
        }
    }

    private mutating func row(_ index: Int, of list: GroupNode) -> Node? {
        let count = list.children.count
        if index == count { try? list.resize?(count + 1) }
        guard index < list.children.count else {
            cause = index == count ? "\(list.path) can have no more rows" : "set \(list.path)[\(count)] first"
            return nil
        }
        lists.append(list)
        return list.children[index]
    }

    /// What follows a list's name, mended: `.1.name` becomes `[1].name`, and `.name` becomes `[0].name`.
    private static func namingRows(in rest: Substring) -> String {
        let parts = rest.split(separator: ".").map {
            $0.utf8.allSatisfy(\.isASCIIDigit) ? "[\($0)]" : ".\($0)"
        }
        return (parts.first?.first == "[" ? "" : "[0]") + parts.joined()
    }
}
