import Widgets

/// Fields of one name that a list with a source keeps apart. Until its options come, nobody can tell that one `when`
/// has an option's value and the other its label, so the list refuses an option that would show both.
@MainActor final class Rivalries {
    private weak var list: Select<String>?
    /// For each name, pairs of the answers that show one field and those that show another.
    private var pairsByName: [String: Set<[[FormValue]]>] = [:]

    init(keptBy list: Select<String>) {
        self.list = list
    }

    /// Each row of a repeat adds the same pair, which counts once.
    func add(_ name: String, shownFor first: [FormValue], andFor second: [FormValue]) {
        let isFirst = pairsByName.isEmpty
        pairsByName[name, default: []].insert([first, second])
        if isFirst { list?.rules.append(Rule(fault: { _ in self.fault })) }
        list?.fieldNode.setNeedsUpdate()
    }

    private var fault: String? {
        guard let node = list?.fieldNode else { return nil }
        let isMet = { (answers: [FormValue]) in answers.contains { (try? node.reading(of: $0)) == node.data }
        }
        let doubled = pairsByName.filter { $0.value.contains { $0.allSatisfy(isMet) } }
        return doubled.keys.min().map { "meets the 'when's of two fields named '\($0)'; mend the form file" }
    }
}
