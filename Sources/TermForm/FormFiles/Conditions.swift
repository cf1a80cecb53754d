import Widgets

/// Every `when` of a form file: shows a field while each field that it names is shown and has a wanted value.
@MainActor final class Conditions {
    private struct Condition {
        let source: Int
        let wanted: [JSON]
    }

    private let controls: [FileField]
    private var conditions: [[Condition]]
    private var dependents: [[Int]]
    private var values: [JSON]

    init(of file: FormFile) throws(FileFault) {
        controls = file.entries.map(\.control)
        conditions = controls.map { _ in [] }
        dependents = controls.map { _ in [] }
        values = controls.map { $0.value() }
        // A spare control reads each wanted value, so "yes" or "WRITER" means what it would as an answer.
        var readers: [Int: FileField] = [:]
        for (index, entry) in file.entries.enumerated() {
            for (name, node) in try entry.node["when"]?.members() ?? [] {
                let source = try file.index(ofField: name, mentionedAt: node)
                let reader =
                    if let known = readers[source] { known } else {
                        try FileField.make(file.entries[source].node)
                    }
                readers[source] = reader
                var wanted: [JSON] = []
                let choices = if case .array = node.value { try node.items() } else { [node] }
                for choice in choices {
                    try choice.explaining { () throws(Refusal) in try reader.accept(choice.value) }
                    wanted.append(reader.value())
                }
                conditions[index].append(Condition(source: source, wanted: wanted))
                dependents[source].append(index)
            }
        }
        if let cycle = cycle() {
            let names = (cycle + cycle.prefix(1)).map { file.entries[$0].name }
            throw file.entries[cycle[0]].node.fault(
                "'when' goes round in a circle: \(names.joined(separator: " → ")); remove one")
        }
    }

    func follow(in form: Form) {
        for source in controls.indices where !dependents[source].isEmpty {
            form.keep(controls[source].values().sink { self.update(source, to: $0) })
        }
    }

    /// Works through a list rather than by recursion, since a chain may be thousands of fields long.
    private func update(_ source: Int, to value: JSON) {
        values[source] = value
        var pending = dependents[source]
        while let index = pending.popLast() {
            let isHidden = !conditions[index].allSatisfy(isMet)
            guard isHidden != controls[index].field.isHidden else { continue }
            controls[index].field.isHidden = isHidden
            pending += dependents[index]
        }
    }

    private func isMet(_ condition: Condition) -> Bool {
        !controls[condition.source].field.isHidden
            && condition.wanted.contains { wanted in
                switch (values[condition.source], wanted) {
                case (.array(let chosen), .array(let choices)) where !choices.isEmpty:
                    return choices.allSatisfy(chosen.contains)
                case (.number(let first), .number(let second)):
                    guard let first = try? ExactNumber(first), let second = try? ExactNumber(second) else {
                        return false
                    }
                    return first.isSameSize(as: second)
                case (let value, _): return value == wanted
                }
            }
    }

    /// Strips the fields that wait on nothing. From any that is left, following its sources leads to a cycle.
    private func cycle() -> [Int]? {
        var waits = conditions.map(\.count)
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
            next = conditions[index].first { waits[$0.source] > 0 }?.source
        }
        return next.map { start in Array(path.drop { $0 != start }) }
    }
}
