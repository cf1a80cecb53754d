/// One option, or none.
package struct ChoiceFormat: ValueFormat {
    private let list: OptionList

    package init(_ list: OptionList) {
        self.list = list
    }

    package var hint: String? { list.hint }

    package func value(from text: String) throws(Refusal) -> String? {
        text.isBlank ? nil : try list.option(named: text)
    }

    package func text(for value: String?) -> String { value ?? "" }
    package func data(for value: String?) -> FormValue { value.map(FormValue.string) ?? .null }
    package func isEmpty(_ value: String?) -> Bool { value == nil }

    package func fault(in value: String?) -> String? {
        value.map { list.place(of: $0) == nil } == true ? "is not an option" : nil
    }
}

/// Any number of options.
package struct ChoicesFormat: ValueFormat {
    private let list: OptionList

    package init(_ list: OptionList) {
        self.list = list
    }

    package var hint: String? { "any of \(list.hint); with commas between" }

    /// Takes options with commas between them. An option may have commas of its own.
    package func value(from text: String) throws(Refusal) -> [String] {
        var pieces = text.split(separator: ",")[...]
        var names: [String] = []
        while !pieces.isEmpty {
            let name = { (count: Int) in pieces.prefix(count).joined(separator: ",") }
            let count = (1...min(list.mostPieces, pieces.count)).last { list.hasOption(named: name($0)) } ?? 1
            names.append(name(count))
            pieces.removeFirst(count)
        }
        return try choices(named: names.filter { !$0.isBlank })
    }

    package func value(from data: FormValue) throws(Refusal) -> [String] {
        guard case .array(let items) = data else { return try value(from: data.answerText()) }
        return try choices(named: items.map { item throws(Refusal) in try item.answerText() })
    }

    package func text(for value: [String]) -> String { value.joined(separator: ", ") }
    package func data(for value: [String]) -> FormValue { .array(value.map(FormValue.string)) }
    package func isEmpty(_ value: [String]) -> Bool { value.isEmpty }

    package func fault(in value: [String]) -> String? {
        value.contains { list.place(of: $0) == nil } ? "is not an option" : nil
    }

    private func choices(named names: [String]) throws(Refusal) -> [String] {
        list.ordered(Set(try names.map(list.option(named:))))
    }
}
