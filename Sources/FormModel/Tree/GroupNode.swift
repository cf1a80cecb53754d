/// Nodes that belong together. With a name, their values nest under it; with none, as on a page, they
/// count as those of the group around it.
@MainActor package final class GroupNode: Node {
    package private(set) var children: [Node] = []
    /// Whether the children are rows, whose values make an array.
    package let isList: Bool
    /// Adds or removes rows, so that a list has as many as it was given answers.
    package var resize: ((_ count: Int) throws(Refusal) -> Void)?
    /// Replaces some rows at the start with as many new ones.
    package var renewRows: ((_ count: Int) -> Void)?
    /// Nodes that belong to the group but are not among its values, such as the buttons of a list of rows.
    private var accessories: [ObjectIdentifier: Node] = [:]

    package init(isList: Bool = false) {
        self.isList = isList
    }

    /// Every field in the group, at any depth, in order.
    package var fields: [FieldNode] {
        var fields: [FieldNode] = []
        collectFields(into: &fields)
        return fields
    }

    package override var data: FormValue? { value { $0.data } }

    /// The values of the fields that are shown. A field for which `read` gives `nil` is left out.
    package func value(reading read: (FieldNode) -> FormValue?) -> FormValue {
        guard isList else { return .object(members(reading: read)) }
        return .array(children.filter { $0.isShown }.compactMap { Self.value(of: $0, reading: read) })
    }

    package func insert(_ nodes: [Node], at index: Int) {
        Propagation.batch {
            children.insert(contentsOf: nodes, at: index)
            for node in nodes {
                node.move(to: self)
                tree?.noteRearrangement(.added(node))
            }
        }
    }

    package func remove(at index: Int) {
        Propagation.batch {
            tree?.noteRearrangement(.removing(children[index]))
            let node = children.remove(at: index)
            if node.parent === self { node.move(to: nil) }
        }
    }

    package func addAccessory(_ node: Node) {
        accessories[ObjectIdentifier(node)] = node
        Propagation.batch { node.move(to: self) }
    }

    package func removeAccessory(_ node: Node) {
        accessories[ObjectIdentifier(node)] = nil
        Propagation.batch { node.move(to: nil) }
    }

    override var holdsValues: Bool { true }

    func path(of child: Node) -> String {
        if isList { return "\(path)[\(children.firstIndex { $0 === child } ?? 0)]" }
        return path(of: child.name ?? "")
    }

    func path(of name: String) -> String { [path, name].filter { !$0.isEmpty }.joined(separator: ".") }

    override func visibilityDidChange() {
        for child in children + accessories.values { child.setNeedsUpdate() }
        super.visibilityDidChange()
    }

    /// An open form takes back the nodes that it had lent to another; one that has ended leaves them there.
    override func join(_ newTree: FormTree?) {
        super.join(newTree)
        for child in children + accessories.values where child.parent === self || newTree?.isOpen == true {
            child.move(to: self)
        }
    }

    private static func value(of node: Node, reading read: (FieldNode) -> FormValue?) -> FormValue? {
        (node as? GroupNode)?.value(reading: read) ?? (node as? FieldNode).flatMap(read)
    }

    private func members(reading read: (FieldNode) -> FormValue?) -> [FormValue.Member] {
        children.filter { $0.isShown }.flatMap { child -> [FormValue.Member] in
            guard let name = child.name else { return (child as? GroupNode)?.members(reading: read) ?? [] }
            return Self.value(of: child, reading: read).map { [.init(key: name, value: $0)] } ?? []
        }
    }

    override func collectFields(into fields: inout [FieldNode]) {
        for child in children {
            child.collectFields(into: &fields)
        }
    }
}
