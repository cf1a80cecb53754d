import Widgets

extension FieldEntries {
    /// Gives each field its `when`.
    func addConditions() throws(FileFault) {
        var sources = all.map { _ in [Int]() }
        var conditions: [(field: Node, source: FieldNode, wanted: [FormValue])] = []
        for (index, entry) in all.enumerated() {
            guard let when = entry.description["when"] else { continue }
            for member in try when.members() {
                let place = when.child(member)
                let source = try self.index(ofField: member.key, mentionedAt: place)
                let node = all[source].field.fieldNode
                let choices = if case .array = place.value { try place.items() } else { [place] }
                for choice in choices where !node.hasSource {
                    _ = try choice.explaining { () throws(Refusal) in try node.reading(of: choice.value) }
                }
                let wanted = choices.map { $0.value }
                conditions.append((entry.field.node, node, wanted))
                sources[index].append(source)
            }
        }
        try refuseCircle(of: "when", in: sources)
        Propagation.batch {
            for (field, source, wanted) in conditions { field.show(when: source, isAnyOf: wanted) }
        }
    }

    func refuseCircularUses() throws(FileFault) {
        let sources = try all.map { entry throws(FileFault) in
            try ["options", "check"].compactMap { entry.description[$0]?["uses"] }.map {
                uses throws(FileFault) in
                try uses.items().map { name throws(FileFault) in
                    try index(ofField: name.text(), mentionedAt: name)
                }
            }
            .flatMap { $0 }
        }
        try refuseCircle(of: "uses", in: sources)
    }

    private func refuseCircle(of key: String, in sources: [[Int]]) throws(FileFault) {
        guard let cycle = Self.cycle(in: sources) else { return }
        let names = (cycle + cycle.prefix(1)).map { all[$0].name }
        throw all[cycle[0]].description.fault(
            "'\(key)' goes round in a circle: \(names.joined(separator: " → ")); remove one")
    }

    /// Strips the fields that wait on nothing. From any that is left, following its sources leads to a cycle.
    private static func cycle(in sources: [[Int]]) -> [Int]? {
        var dependents = sources.map { _ in [Int]() }
        for (index, sources) in sources.enumerated() {
            for source in sources { dependents[source].append(index) }
        }
        var waits = sources.map { $0.count }
        var free = waits.indices.filter { waits[$0] == 0 }
        while let index = free.popLast() {
            for dependent in dependents[index] {
                waits[dependent] -= 1
                if waits[dependent] == 0 { free.append(dependent) }
            }
        }
        var (path, seen) = ([Int](), Set<Int>())
        var next = waits.firstIndex { $0 > 0 }
        while let index = next, seen.insert(index).inserted {
            path.append(index)
            next = sources[index].first { waits[$0] > 0 }
        }
        return next.map { start in Array(path.drop { $0 != start }) }
    }
}
