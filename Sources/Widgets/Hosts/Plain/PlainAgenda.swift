/// What plain mode has still to look at. It goes through the form in order, and then round again through
/// just those views that an answer has revealed or put at fault.
@MainActor final class PlainAgenda {
    @MainActor final class Item {
        let view: View
        fileprivate(set) var page = 0
        var isVisited = false
        /// Whether the answer has changed since it was given, and the person has yet to be told.
        var hasChanged = false
        fileprivate var position = 0
        fileprivate var isDue = false
        fileprivate var isPostponed = false
        fileprivate var firstAnswer: Default?
        /// What the field held when the person last answered it.
        private var given: (text: String, data: FormValue?)?

        fileprivate init(_ view: View) {
            self.view = view
        }

        /// The field's answer when it was first asked, which a refused one does not replace.
        func defaultAnswer(of field: Field) -> Default {
            let answer = firstAnswer ?? Default(field)
            firstAnswer = answer
            return answer
        }

        func noteAnswer(of field: Field) {
            given = (field.answerText, field.node.data)
        }

        /// Makes the field a new question if it no longer holds the answer that it was given.
        @discardableResult
        func reopenIfChanged() -> Bool {
            guard let given, let field = view.asField, given != (field.answerText, field.node.data) else {
                return false
            }
            (self.given, firstAnswer, isVisited, hasChanged) = (nil, nil, false, true)
            return true
        }
    }

    /// What an empty line stands for.
    @MainActor struct Default {
        let text: String
        let answer: FormValue
        let spoken: String?

        fileprivate init(_ field: Field) {
            text = field.answerText
            answer = field.fieldNode.isTyped ? .string(text) : field.node.data ?? .null
            spoken = field.spokenDefault
        }
    }

    private let pages: [Page]
    private var items: [ObjectIdentifier: Item] = [:]
    /// What is left of this round, the next one last; and the round after it.
    private var round: [Item] = []
    private var nextRound: [Item] = []
    private var position = -1
    private var isOutdated = true

    init(pages: [Page]) {
        self.pages = pages
    }

    /// The field that a person would expect to be asked next.
    var nextNewField: Field? {
        round.reversed().lazy.compactMap { $0.view.asField }.first {
            $0.isEnabled && !$0.isAnsweredAhead && isStillToBeAsked($0.fieldNode)
        }
    }

    func next() -> Item? {
        if isOutdated { rebuild() }
        while true {
            if round.isEmpty { round = exchange(&nextRound, with: []).sorted { $0.position > $1.position } }
            guard let item = round.popLast() else { return nil }
            item.isDue = false
            position = item.position
            if item.view.isShown { return item }
        }
    }

    func note(_ change: FormTree.Change) {
        switch change {
        case .value: break
        case .verdict(let field):
            if field.fault != nil || items[ObjectIdentifier(field)]?.isPostponed == true { review(field) }
        case .layout(let node): review(node)
        case .structure: isOutdated = true
        }
    }

    /// Starts again from the top, passing over what is settled.
    func reviewAll() {
        isOutdated = true
    }

    private func reviewAtTheEnd(_ node: Node) {
        guard let item = items[ObjectIdentifier(node)], !exchange(&item.isDue, with: true) else { return }
        nextRound.append(item)
    }

    func repeatQuestions(_ nodes: [Node]) {
        for node in nodes { items[ObjectIdentifier(node)]?.isVisited = false }
        reviewAll()
    }

    /// Asks a field again, with its present answer as the default.
    func changeAnswer(of node: Node) {
        items[ObjectIdentifier(node)]?.firstAnswer = nil
        repeatQuestions([node])
    }

    /// Returns whether any answer has newly changed since it was given, and so is to be asked again.
    func reopenChangedAnswers() -> Bool {
        let changed = items.values.filter { $0.view.isShown && $0.reopenIfChanged() }
        if !changed.isEmpty { reviewAll() }
        return !changed.isEmpty
    }

    /// Leaves a field until its verdict changes.
    func postpone(_ item: Item) {
        item.isPostponed = true
    }

    /// A rule that reads a field which has yet to be asked is not held against this one.
    func fault(of field: Field) -> String? {
        guard field.fieldNode.dependencies.contains(where: isStillToBeAsked) else { return field.fault }
        reviewAtTheEnd(field.node)
        return nil
    }

    private func isStillToBeAsked(_ field: FieldNode) -> Bool {
        field.isShown && items[ObjectIdentifier(field)].map { !$0.isVisited && !$0.isPostponed } == true
    }

    private func review(_ node: Node) {
        guard let item = items[ObjectIdentifier(node)], item.position > position, !item.isDue else {
            return reviewAtTheEnd(node)
        }
        item.isDue = true
        round.insert(item, at: round.lastIndex { $0.position > item.position }.map { $0 + 1 } ?? 0)
    }

    private func rebuild() {
        let known = exchange(&items, with: [:])
        (round, nextRound, position, isOutdated) = ([], [], -1, false)
        for (page, container) in pages.enumerated() {
            for placement in container.outline {
                let key = ObjectIdentifier(placement.view.node)
                let item = known[key] ?? Item(placement.view)
                (item.page, item.position, item.isDue) = (page, round.count, true)
                items[key] = item
                round.append(item)
            }
        }
        round.reverse()
    }
}
