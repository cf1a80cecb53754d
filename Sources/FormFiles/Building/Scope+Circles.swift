import Widgets

/// Names reach only outwards, so any circle lies within one scope.
extension Scope {
    func refuseCircles() throws(FileFault) {
        try refuseCircle("'uses' goes") { field throws(FileFault) in
            try field.names(usedBy: FieldEntry.requestKeys)
        }
        try refuseCircle("'when' goes") { field throws(FileFault) in try field.namesInCondition() }
        // A value that shows a field, whose coming changes that value, would never settle.
        try refuseCircle("'when' and 'uses' go") { field throws(FileFault) in
            try field.namesInCondition() + field.names(usedBy: ["options", "default"])
        }
    }

    private func refuseCircle(_ subject: String, names: (FileValue) throws(FileFault) -> [String])
        throws(FileFault)
    {
        let sources = try fields.map { field throws(FileFault) -> [Int] in
            guard let field else { return [] }
            return try names(field.description).flatMap { indicesOfName[$0] ?? [] }
        }
        guard let cycle = Self.cycle(in: sources) else { return }
        let names = (cycle + cycle.prefix(1)).compactMap { items[$0].name }
        throw items[cycle[0]].description.fault(
            "\(subject) round in a circle: \(names.joined(separator: " → ")); remove one")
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

extension FileValue {
    fileprivate func names(usedBy keys: [String]) throws(FileFault) -> [String] {
        let lists = keys.compactMap { self[$0]?["uses"] }
        return try lists.map { list throws(FileFault) in try list.texts() }.flatMap { $0 }
    }

    fileprivate func namesInCondition() throws(FileFault) -> [String] {
        try self["when"]?.members().map { $0.key } ?? []
    }
}
