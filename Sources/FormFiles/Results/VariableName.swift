import Widgets

/// The name that a field has as a variable, such as `users_0_name`, in whichever row it is.
struct VariableName {
    /// What lies between two underscores.
    private enum Part: Hashable {
        case word(Substring)
        case rowNumber(below: Int)

        /// Whether it is, or looks like, a row's number.
        var isNumber: Bool { row != nil }

        /// The least row that it can stand for.
        var row: Int? {
            guard case .word(let word) = self else { return 0 }
            return Int(word).flatMap { "\($0)" == word ? $0 : nil }
        }

        func canBe(_ other: Part) -> Bool {
            switch (self, other) {
            case (.word, .word): self == other
            case (.rowNumber(let limit), let other), (let other, .rowNumber(let limit)):
                other.row.map { $0 < limit } ?? false
            }
        }
    }

    let description: FileValue
    /// The names that lead to the field, with `nil` for a row. Fields that share a name have the same.
    private var path: [String?] = []
    private var parts: [Part] = []

    /// The name in the first row.
    var example: String { path.map { $0 ?? "0" }.joined(separator: "_") }

    /// The names of all the fields that can be in a result.
    static func all(in items: [FormItem]) throws(FileFault) -> [VariableName] {
        var names: [VariableName] = []
        for item in items {
            guard let name = item.name else { continue }
            let words = name.split(separator: "_", omittingEmptySubsequences: false).map(Part.word)
            names += try endings(of: item).map { $0.under(name, words) }
        }
        return names
    }

    static func refuseCollisions(among names: [VariableName]) throws(FileFault) {
        // Only names that are alike but for their numbers can collide, and unless one has rows, only if equal.
        var firstWithParts: [[Part]: VariableName] = [:]
        let alike = Dictionary(grouping: names) { $0.shape }
        for name in names {
            let rivals = name.path.contains(nil) ? alike[name.shape] : firstWithParts[name.parts].map { [$0] }
            if let rival = rivals?.first(where: name.collides) {
                throw name.description.fault(
                    "this and \(rival.description.path) would both be the variable '\(rival.example)'; rename one"
                )
            }
            firstWithParts[name.parts] = firstWithParts[name.parts] ?? name
        }
    }

    private var shape: [Part?] { parts.map { $0.isNumber ? nil : $0 } }

    private func collides(with other: VariableName) -> Bool {
        path != other.path && zip(parts, other.parts).allSatisfy { $0.canBe($1) }
    }

    /// What follows an item's own name.
    private static func endings(of item: FormItem) throws(FileFault) -> [VariableName] {
        switch item.kind {
        case .note: []
        case .field:
            try item.description["output"]?.flag() == false
                ? [] : [VariableName(description: item.description)]
        case .group(let members): try all(in: members)
        case .repeated(let row, let count):
            try endings(of: row).map { $0.under(nil, [.rowNumber(below: count.upperBound)]) }
        }
    }

    private func under(_ name: String?, _ words: [Part]) -> VariableName {
        VariableName(description: description, path: [name] + path, parts: words + parts)
    }
}
