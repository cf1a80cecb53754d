/// Lets a node be shown only while a field is shown and has one of some values.
@MainActor final class Condition: Derived {
    private weak var node: Node?
    private weak var source: FieldNode?
    private let alternatives: [Set<FormValue>]
    private var isMet = true

    fileprivate init(of node: Node, on source: FieldNode, alternatives: [FormValue]) {
        self.node = node
        self.source = source
        self.alternatives = alternatives.map { $0.comparands }
    }

    override func update() {
        let isNowMet = source.map { $0.isShown && matches($0.comparands) } ?? false
        guard exchange(&isMet, with: isNowMet) != isNowMet else { return }
        node?.unmetConditionCount += isMet ? -1 : 1
        node?.setNeedsUpdate()
    }

    /// A list of choices matches if it includes those that are wanted.
    private func matches(_ held: Set<FormValue>) -> Bool {
        alternatives.contains { $0.isEmpty ? held.isEmpty : $0.allSatisfy(held.contains) }
    }
}

extension Node {
    /// Shows the node only while a field is shown and has one of some values, and its other conditions hold.
    package func show(when source: FieldNode, isAnyOf alternatives: [FormValue]) {
        let condition = Condition(of: self, on: source, alternatives: alternatives)
        conditions.append(condition)
        source.addDependent(condition)
        condition.setNeedsUpdate()
    }
}
