import Widgets

/// One member of a `when`.
@MainActor private struct Requirement {
    let source: FieldNode
    let wanted: [FormValue]
    /// The values that meet it, spelt in one way, unless the field can hold several at once.
    let outcomes: Set<FormValue>?
    /// Set if the field's options come later, so that different words may yet turn out to mean one of them.
    let rivalries: Rivalries?

    init(_ place: FileValue, on entry: FieldEntry) throws(FileFault) {
        let source = entry.field.fieldNode
        let awaitsOptions = entry.description.object("options") != nil
        let choices = if case .array = place.value { try place.items() } else { [place] }
        let readings = try choices.map { choice throws(FileFault) in
            if awaitsOptions { return FormValue.string(choice.value.plainText.trimmingSpaces.lowercased()) }
            return try choice.explaining { () throws(Refusal) in try source.reading(of: choice.value) }
        }
        self.source = source
        rivalries = awaitsOptions ? entry.rivalries : nil
        wanted = choices.map { $0.value }
        outcomes = entry.type == .multiselect ? nil : FormValue.array(readings).comparands
    }

    func excludes(_ other: Requirement) -> Bool {
        guard source === other.source, let outcomes, let others = other.outcomes else { return false }
        return outcomes.isDisjoint(with: others)
    }
}

extension Scope {
    /// Gives each item's view its `when`.
    func addConditions(to views: [View]) throws(FileFault) {
        let requirements = try items.map(requirements)
        try refuseNamesShownTwice(given: requirements)
        Propagation.batch {
            for (view, requirements) in zip(views, requirements) {
                for requirement in requirements {
                    view.node.show(when: requirement.source, isAnyOf: requirement.wanted)
                }
            }
        }
    }

    private func requirements(of item: FormItem) throws(FileFault) -> [Requirement] {
        guard let when = item.description["when"] else { return [] }
        return try when.members().map { member throws(FileFault) in
            let place = when.child(member)
            let sources = try entries(named: member.key, mentionedAt: place)
            guard sources.count == 1 else {
                throw place.fault("several fields are named '\(member.key)'; 'when' needs a name of just one")
            }
            return try Requirement(place, on: sources[0])
        }
    }

    private func refuseNamesShownTwice(given requirements: [[Requirement]]) throws(FileFault) {
        for (index, item) in items.enumerated() {
            guard let name = item.name else { continue }
            for earlier in indicesOfName[name]?.prefix(while: { $0 < index }) ?? [] {
                guard keepApart(requirements[earlier], requirements[index], named: name) else {
                    throw item.description.fault(
                        "the name '\(name)' is already that of \(items[earlier].description.path); "
                            + "rename one, or give them 'when's that exclude each other")
                }
            }
        }
    }

    /// Returns false if both `when`s can be met. If only options that are yet to come can tell, their list is to watch.
    private func keepApart(_ first: [Requirement], _ second: [Requirement], named name: String) -> Bool {
        let exclusions = first.flatMap { one in second.filter(one.excludes).map { (one: one, other: $0) } }
        guard let (one, other) = exclusions.first(where: { $0.one.rivalries == nil }) ?? exclusions.first
        else {
            return false
        }
        one.rivalries?.add(name, shownFor: one.wanted, andFor: other.wanted)
        return true
    }
}
