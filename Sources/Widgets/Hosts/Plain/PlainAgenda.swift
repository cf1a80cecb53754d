/// What plain mode has still to look at. It goes through the form in order, and then round again through
/// just those views that an answer has revealed or put at fault.
@MainActor final class PlainAgenda {
    @MainActor final class Item {
        let view: View
        var isVisited = false
        /// Whether the answer has changed since it was given, and the person has yet to be told.
        var hasChanged = false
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
    private var current: Item?
    /// Views that have been added, and have no items yet.
    private var newViews: [View] = []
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
        for view in exchange(&newViews, with: []).flatMap({ $0.subtree })
        where items[ObjectIdentifier(view.node)] == nil {
            addToRound(item(for: view))
        }
        while true {
            if round.isEmpty {
                round = exchange(&nextRound, with: []).map { (item: $0, place: pages.place(of: $0.view)) }
                    .sorted { $1.place.lexicographicallyPrecedes($0.place) }.map { $0.item }
            }
            guard let item = round.popLast() else { return nil }
            item.isDue = false
            current = item
            if item.view.isShown { return item }
        }
    }

    func note(_ change: FormTree.Change) {
        switch change {
        case .value: break
        case .verdict(let field):
            if field.fault != nil || items[ObjectIdentifier(field)]?.isPostponed == true { review(field) }
        case .layout(let node): review(node)
        case .added(let node):
            if let view = node.view, pages.page(of: view) != nil { newViews.append(view) }
        case .removing, .reopened: isOutdated = true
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

    /// Asks a button's question again, after any views that it has added before itself.
    func repeatQuestion(of item: Item) {
        item.isVisited = false
        addToRound(item)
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
        guard let item = items[ObjectIdentifier(node)], !item.isDue else { return }
        if current.map({ comes($0, before: item) }) == false {
            reviewAtTheEnd(node)
        } else {
            addToRound(item)
        }
    }

    private func comes(_ first: Item, before second: Item) -> Bool {
        pages.place(of: first.view).lexicographicallyPrecedes(pages.place(of: second.view))
    }

    private func addToRound(_ item: Item) {
        item.isDue = true
        var (low, high) = (0, round.count)
        while low < high {
            let middle = (low + high) / 2
            if comes(item, before: round[middle]) { low = middle + 1 } else { high = middle }
        }
        round.insert(item, at: low)
    }

    private func item(for view: View, among known: [ObjectIdentifier: Item] = [:]) -> Item {
        let item = known[ObjectIdentifier(view.node)] ?? Item(view)
        item.isDue = true
        items[ObjectIdentifier(view.node)] = item
        return item
    }

    private func rebuild() {
        let known = exchange(&items, with: [:])
        (nextRound, newViews, current, isOutdated) = ([], [], nil, false)
        round = pages.flatMap { $0.outline }.reversed().map { item(for: $0.view, among: known) }
    }
}
