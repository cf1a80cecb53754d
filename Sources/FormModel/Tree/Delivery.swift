extension GroupNode {
    /// The nodes that have a name in this group, those on its pages among them.
    package var namedNodes: [Node] {
        children.flatMap { $0.name == nil ? ($0 as? GroupNode)?.namedNodes ?? [] : [$0] }
    }
}

/// Hands an answer to a node, and its parts to the nodes inside.
@MainActor package struct Delivery {
    /// Each answer, with the nodes of its name.
    package private(set) var given: [(nodes: [Node], answer: FormValue)] = []
    /// The names that match nothing.
    package private(set) var strays: [AnswerFault] = []
    /// The answers that a group or a list turned away.
    package private(set) var misfits: [AnswerFault] = []
    /// The answers that a field could not read. Each is that field's fault as well.
    package private(set) var unread: [AnswerFault] = []
    private let takes: (FormValue, Node) -> Bool

    /// `takes` says whether a node is given an answer.
    package init(
        of answer: FormValue, to node: Node,
        takes: @escaping (FormValue, Node) -> Bool = { answer, _ in answer != .null }
    ) {
        self.takes = takes
        Propagation.batch { give(answer, to: [node]) }
    }

    private mutating func give(_ answer: FormValue, to nodes: [Node]) {
        let takers = nodes.filter { takes(answer, $0) }
        guard !takers.isEmpty else { return }
        given.append((takers, answer))
        for node in takers {
            if let field = node as? FieldNode { give(answer, toField: field) }
            if let group = node as? GroupNode { give(answer, toGroup: group) }
        }
    }

    private mutating func give(_ answer: FormValue, toField field: FieldNode) {
        do { try field.accept(answer) } catch { unread.append(AnswerFault(error.description, at: field)) }
    }

    private mutating func give(_ answer: FormValue, toGroup group: GroupNode) {
        switch answer {
        case .object(let members) where !group.isList: give(members, toGroup: group)
        case .array(let rows) where group.isList: give(rows, toList: group)
        default:
            let shape = group.isList ? "a list, in [ ]" : "an object, in { }"
            misfits.append(AnswerFault("must be \(shape)", at: group))
        }
    }

    private mutating func give(_ members: [FormValue.Member], toGroup group: GroupNode) {
        let nodes = group.namedNodes
        let nodesByName = Dictionary(grouping: nodes) { $0.name ?? "" }
        for member in members {
            guard let named = nodesByName[member.key] else {
                // Looking for a likely name is slow, and after a few it is no longer a slip of the hand.
                let names = strays.count < 10 ? nodes.compactMap { $0.name } : []
                let cause = "the form has no such field" + suggestion(for: member.key, among: names)
                strays.append(AnswerFault(cause, at: group, path: group.path(of: member.key)))
                continue
            }
            give(member.value, to: named)
        }
    }

    private mutating func give(_ rows: [FormValue], toList list: GroupNode) {
        let oldCount = list.children.count
        do { try list.resize?(rows.count) } catch {
            try? list.resize?(oldCount)
            return misfits.append(AnswerFault(error.description, at: list))
        }
        // Otherwise an answered row would keep whatever it leaves out from the row that was in its place.
        list.renewRows?(min(oldCount, rows.count))
        for (row, child) in zip(rows, list.children) { give(row, to: [child]) }
    }
}
