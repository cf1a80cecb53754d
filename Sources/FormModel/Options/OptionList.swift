import Matching

/// What can be chosen. A list never changes, except that one which is still arriving may grow.
@MainActor package protocol OptionList<Value>: AnyObject {
    associatedtype Value: Hashable & Sendable

    var count: Int { get }
    /// What a filter searches.
    var labels: LabelStore { get }
    /// About how many columns the widest option needs, with its description.
    var width: Int { get }

    subscript(index: Int) -> Choice<Value> { get }
    func index(of value: Value) -> Int?
    /// The value as answers and results spell it.
    func name(of value: Value) -> String
    /// Some values exactly as they are printed, which need not be UTF-8, with a separator between them.
    func bytes(of values: [Value]) -> [UInt8]
    /// The options whose value, or else whose label, is some words in any letter case.
    func indices(named name: String) -> [Int]
    func query(_ filter: String) -> Query
}

extension OptionList {
    package func query(_ filter: String) -> Query { Query(filter) }

    package func bytes(of values: [Value]) -> [UInt8] { Array(values.map(name).joined(separator: "\n").utf8) }

    /// The option that a person means by its value or its label, or all that they may mean. An exact value
    /// wins over an exact label, and that over either in another letter case.
    package func indices(meantBy name: String) -> [Int] {
        let candidates = indices(named: name)
        let spellings = [name, name.trimmingSpaces]
        let value = { (index: Int) in self.bytes(of: [self[index].value]) }
        for spelling in spellings {
            if let exact = candidates.first(where: { value($0).elementsEqual(spelling.utf8) }) {
                return [exact]
            }
        }
        let exactLabels = candidates.filter { spellings.contains(self[$0].label) }
        let meant = exactLabels.isEmpty ? candidates : exactLabels
        // Equal lines are one answer.
        return meant.dropFirst().allSatisfy { value($0) == value(meant[0]) } ? Array(meant.prefix(1)) : meant
    }

    /// The one option that a person means.
    package func index(named name: String) throws(Refusal) -> Int {
        let meant = indices(meantBy: name)
        guard let first = meant.first else { throw absence(of: name) }
        guard meant.count == 1 else {
            let names = meant.prefix(5).map { self.name(of: self[$0].value) }
            throw Refusal("'\(name)' could be \(names.joined(separator: " or "))")
        }
        return first
    }

    /// What to say of a name that means no option.
    package func absence(of name: String) -> Refusal {
        let labels = (0..<min(count, 100_000)).lazy.map { self[$0].label }
        return Refusal(
            "'\(name.abbreviated(to: 40))' is not an option" + suggestion(for: name, among: labels))
    }
}

/// Options that are all known.
@MainActor package final class ChoiceList<Value: Hashable & Sendable>: OptionList {
    package private(set) lazy var labels = LabelStore(Choice.labels(of: choices))
    package private(set) lazy var width = Choice.width(of: choices)

    private let choices: [Choice<Value>]
    private var searchCount = 0
    private var lastFound: Int?
    private lazy var places = Choice.places(of: choices)
    private lazy var placesByName = places { name(of: $0.value) }
    private lazy var placesByLabel = places { $0.label }

    package init(_ choices: [Choice<Value>]) {
        self.choices = choices
    }

    package var count: Int { choices.count }

    package subscript(index: Int) -> Choice<Value> { choices[index] }

    package func index(of value: Value) -> Int? {
        if let lastFound, choices[lastFound].value == value { return lastFound }
        // Indexing costs as much as dozens of looks through the list, and a choice of one takes only a few.
        searchCount += 1
        lastFound = count <= 16 || searchCount <= 32 ? Choice.place(of: value, among: choices) : places[value]
        return lastFound
    }

    package func name(of value: Value) -> String { Choice.name(of: value) }

    package func indices(named name: String) -> [Int] {
        let key = name.trimmingSpaces.lowercased()
        let byName = placesByName[key] ?? []
        let isExact = byName.contains { self.name(of: choices[$0].value) == name }
        return isExact ? byName : byName + (placesByLabel[key] ?? []).filter { !byName.contains($0) }
    }

    private func places(by words: (Choice<Value>) -> String) -> [String: [Int]] {
        Dictionary(grouping: choices.indices) { words(choices[$0]).trimmingSpaces.lowercased() }
    }
}
