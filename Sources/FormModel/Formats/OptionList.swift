/// What can be chosen, and how a person's words name one of them.
@MainActor package final class OptionList {
    package let options: [String]
    private lazy var places = Dictionary(zip(options, 0...)) { first, _ in first }
    private lazy var optionsByFoldedName = Dictionary(grouping: options) { $0.trimmingSpaces.lowercased() }
    /// The most pieces that splitting at commas makes of an option.
    private(set) lazy var mostPieces =
        1 + (options.lazy.map { $0.utf8.count { $0 == UInt8(ascii: ",") } }.max() ?? 0)

    package init(_ options: [String]) {
        self.options = options
    }

    var hint: String {
        options.prefix(20).joined(separator: ", ")
            + (options.count > 20 ? ", and \(options.count - 20) more" : "")
    }

    package func place(of option: String) -> Int? { places[option] }

    /// Those of some choices that are options, in the list's order.
    package func ordered(_ choices: Set<String>) -> [String] {
        choices.compactMap(place).sorted().map { options[$0] }
    }

    func option(named name: String) throws(Refusal) -> String {
        let candidates = optionsByFoldedName[name.trimmingSpaces.lowercased()] ?? []
        if let exact = candidates.first(where: { $0 == name || $0 == name.trimmingSpaces }) { return exact }
        guard let only = candidates.first else {
            throw Refusal(
                "'\(name.abbreviated(to: 40))' is not an option" + suggestion(for: name, among: options))
        }
        guard candidates.count == 1 else {
            throw Refusal("'\(name)' could be \(candidates.joined(separator: " or "))")
        }
        return only
    }

    func hasOption(named name: String) -> Bool {
        optionsByFoldedName[name.trimmingSpaces.lowercased()] != nil
    }
}
