/// How a list's options stand.
package enum OptionsState: Equatable {
    case ready
    /// Some are here, and more are coming.
    case growing
    case loading
    /// They follow another field, named here, which has yet to pass.
    case waiting(for: String)
    case failed(String)
}

/// A list field's present options. Those that answered an earlier question are never here.
@MainActor package final class Options<Value: Hashable & Sendable> {
    package private(set) var list: any OptionList<Value>
    package private(set) var state = OptionsState.ready
    /// Goes up whenever `list` is replaced.
    package private(set) var generation = 0
    private var knownCount: Int
    /// Called, once the change has settled, when the list or its state has changed.
    package var onChange: () -> Void = {}

    package init(_ list: any OptionList<Value>) {
        self.list = list
        knownCount = list.count
    }

    /// With no list, there are no options for now.
    package func update(_ newState: OptionsState, list newList: (any OptionList<Value>)?) {
        let isSameList = newList.map { $0 === list } ?? (list.count == 0)
        guard newState != state || !isSameList || list.count != knownCount else { return }
        state = newState
        if !isSameList {
            list = newList ?? ChoiceList([])
            generation += 1
        }
        knownCount = list.count
        Propagation.whenSettled { [weak self] in self?.onChange() }
    }

    func fault(in value: Value) -> String? {
        let option = list.index(of: value).map { list[$0] }
        guard option?.isDisabled != false else { return nil }
        return "'\(label(of: value).abbreviated(to: 40))' "
            + (option == nil ? "is not an option" : "cannot be chosen")
    }

    package func label(of value: Value) -> String {
        list.index(of: value).map { list[$0].label } ?? list.name(of: value)
    }

    /// Some values in the list's order, and then any that are not in it.
    package func ordered(_ values: some Sequence<Value>) -> [Value] {
        let placed = Set(values).map { (value: $0, place: list.index(of: $0) ?? .max) }
        return placed.sorted { $0.place < $1.place }.map { $0.value }
    }

    func value(named name: String) throws(Refusal) -> Value { list[try list.index(named: name)].value }
}
