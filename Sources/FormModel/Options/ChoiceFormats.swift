/// The format of a list, whose options may be bytes that no text can hold.
@MainActor protocol ListFormat<Value>: ValueFormat {
    func bytes(for value: Value) -> [UInt8]
}

extension ValueFormat {
    /// A value exactly as a script gets it, which is what a command must judge.
    package func printedBytes(for value: Value) -> [UInt8] {
        (self as? any ListFormat<Value>)?.bytes(for: value) ?? Array(data(for: value).plainText.utf8)
    }
}

/// One option, or none.
package struct ChoiceFormat<Option: Hashable & Sendable>: ValueFormat, ListFormat {
    private let options: Options<Option>

    package init(_ options: Options<Option>) {
        self.options = options
    }

    package func value(from text: String) throws(Refusal) -> Option? {
        text.isBlank ? nil : try options.value(named: text)
    }

    package func text(for value: Option?) -> String { value.map(options.label) ?? "" }
    package func data(for value: Option?) -> FormValue {
        value.map { .string(options.list.name(of: $0)) } ?? .null
    }
    package func isEmpty(_ value: Option?) -> Bool { value == nil }
    package func fault(in value: Option?) -> String? { value.flatMap(options.fault) }
    func bytes(for value: Option?) -> [UInt8] { options.list.bytes(of: value.map { [$0] } ?? []) }
}

/// Any number of options.
package struct ChoicesFormat<Option: Hashable & Sendable>: ValueFormat, ListFormat {
    private let options: Options<Option>

    package init(_ options: Options<Option>) {
        self.options = options
    }

    package func value(from text: String) throws(Refusal) -> [Option] {
        try choices(named: text.splitAtCommas { !options.list.indices(named: $0).isEmpty })
    }

    package func value(from data: FormValue) throws(Refusal) -> [Option] {
        guard case .array(let items) = data else { return try value(from: data.answerText()) }
        return try choices(named: items.map { item throws(Refusal) in try item.answerText() })
    }

    package func text(for value: [Option]) -> String { value.map(options.label).joined(separator: ", ") }
    package func data(for value: [Option]) -> FormValue {
        .array(value.map { .string(options.list.name(of: $0)) })
    }
    package func isEmpty(_ value: [Option]) -> Bool { value.isEmpty }
    package func fault(in value: [Option]) -> String? { value.lazy.compactMap(options.fault).first }
    func bytes(for value: [Option]) -> [UInt8] { options.list.bytes(of: value) }

    private func choices(named names: [String]) throws(Refusal) -> [Option] {
        options.ordered(try names.map(options.value(named:)))
    }
}

extension String {
    /// The names in a list with commas between them. A name may have up to seven commas of its own.
    package func splitAtCommas(isName: (String) -> Bool) -> [String] {
        var pieces = split(separator: ",")[...]
        var names: [String] = []
        while !pieces.isEmpty {
            let name = { (count: Int) in pieces.prefix(count).joined(separator: ",") }
            let count = (1...Swift.min(8, pieces.count)).last { isName(name($0)) } ?? 1
            names.append(name(count))
            pieces.removeFirst(count)
        }
        return names.filter { !$0.isBlank }
    }
}
