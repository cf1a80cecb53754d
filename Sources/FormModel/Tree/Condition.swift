/// Lets a node be shown only while something holds of some fields.
@MainActor final class Condition: Derived {
    private weak var node: Node?
    private let holds: () -> Bool
    private var isMet = true

    fileprivate init(of node: Node, holds: @escaping () -> Bool) {
        self.node = node
        self.holds = holds
    }

    override func update() {
        let isNowMet = holds()
        guard exchange(&isMet, with: isNowMet) != isNowMet else { return }
        node?.unmetConditionCount += isMet ? -1 : 1
        node?.setNeedsUpdate()
    }
}

extension Node {
    /// Shows the node only while a test passes and its other conditions hold. It is made again when some fields change.
    package func show(dependingOn sources: [FieldNode], while holds: @escaping () -> Bool) {
        let condition = Condition(of: self, holds: holds)
        conditions.append(condition)
        for source in sources {
            if source.hasSource { source.hasWaitingDependents = true }
            source.addDependent(condition)
        }
        condition.setNeedsUpdate()
    }

    /// Shows the node only while a field is shown and has one of some values. "yes" or "WRITER" means what it would
    /// as an answer, and a list of choices matches if it includes those that are wanted.
    package func show(when source: FieldNode, isAnyOf answers: [FormValue]) {
        var alternatives: [Set<FormValue>]?
        show(dependingOn: [source]) { [weak source] in
            guard let source, source.isShown else { return false }
            if alternatives == nil || source.hasSource {
                alternatives = answers.compactMap { try? source.reading(of: $0).comparands }
            }
            let held = source.comparands
            return (alternatives ?? []).contains { $0.isEmpty ? held.isEmpty : $0.allSatisfy(held.contains) }
        }
    }
}
