/// Lets a node be shown only while a field is shown and has one of some values.
@MainActor final class Condition: Derived {
    private weak var node: Node?
    private weak var source: FieldNode?
    /// As they were written: "yes" or "WRITER" means what it would as an answer.
    private let answers: [FormValue]
    private var alternatives: [Set<FormValue>]?
    private var isMet = true

    fileprivate init(of node: Node, on source: FieldNode, answers: [FormValue]) {
        self.node = node
        self.source = source
        self.answers = answers
    }

    override func update() {
        let isNowMet = source.map { $0.isShown && matches($0) } ?? false
        guard exchange(&isMet, with: isNowMet) != isNowMet else { return }
        node?.unmetConditionCount += isMet ? -1 : 1
        node?.setNeedsUpdate()
    }

    /// A list of choices matches if it includes those that are wanted.
    private func matches(_ source: FieldNode) -> Bool {
        if alternatives == nil || source.hasSource {
            alternatives = answers.compactMap { try? source.reading(of: $0).comparands }
        }
        let held = source.comparands
        return (alternatives ?? []).contains { $0.isEmpty ? held.isEmpty : $0.allSatisfy(held.contains) }
    }
}

extension Node {
    /// Shows the node only while a field is shown and has one of some values, and its other conditions hold.
    package func show(when source: FieldNode, isAnyOf answers: [FormValue]) {
        let condition = Condition(of: self, on: source, answers: answers)
        conditions.append(condition)
        if source.hasSource { source.hasWaitingDependents = true }
        source.addDependent(condition)
        condition.setNeedsUpdate()
    }
}
