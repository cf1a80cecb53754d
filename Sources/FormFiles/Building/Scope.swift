import Widgets

/// The names that `when`, `equals` and `uses` can reach from one group or row: its own, and then those around it.
@MainActor final class Scope: FieldFinder {
    let items: [FormItem]
    /// For each item, its field, unless it is a note, a group or a repeat.
    let fields: [FieldEntry?]
    private(set) var indicesOfName: [String: [Int]] = [:]
    private let outer: Scope?

    init(_ items: [FormItem], inside outer: Scope?) throws(FileFault) {
        self.items = items
        self.outer = outer
        fields = try items.map { item throws(FileFault) in
            if case .field = item.kind { try FieldEntry(item.description) } else { nil }
        }
        for (index, item) in items.enumerated() {
            if let name = item.name { indicesOfName[name, default: []].append(index) }
        }
    }

    func reaches(_ name: String) -> Bool { has(name) || outer?.reaches(name) == true }

    func fields(named name: String, mentionedAt place: FileValue) throws(FileFault) -> [Field] {
        try entries(named: name, mentionedAt: place).map { $0.field }
    }

    /// The nearest fields of a name, with their descriptions.
    func entries(named name: String, mentionedAt place: FileValue) throws(FileFault) -> [FieldEntry] {
        guard let owner = sequence(first: self, next: { $0.outer }).first(where: { $0.has(name) }) else {
            throw place.fault(absence(of: name))
        }
        return try owner.indicesOfName[name, default: []].map { index throws(FileFault) in
            guard let field = owner.fields[index] else {
                throw place.fault("'\(name)' is a group or a repeat; name a single field")
            }
            return field
        }
    }

    /// Every name that is in reach.
    private var names: [String] { items.compactMap { $0.name } + (outer?.names ?? []) }

    private var outermostItems: [FormItem] { outer?.outermostItems ?? items }

    private func has(_ name: String) -> Bool { indicesOfName[name] != nil }

    private func absence(of name: String) -> String {
        guard let place = outermostItems.lazy.compactMap({ $0.place(of: name) }).first else {
            return "there is no field '\(name)'" + suggestion(for: name, among: names)
        }
        return "'\(name)' is out of reach, at \(place); name a field of this group or of one around it"
    }
}

extension FormItem {
    /// Where an item of some name is, in this one or at any depth inside it.
    fileprivate func place(of wanted: String) -> String? {
        if name == wanted { return description.path }
        return switch kind {
        case .field, .note: nil
        case .group(let members): members.lazy.compactMap { $0.place(of: wanted) }.first
        case .repeated(let row, _): row.place(of: wanted)
        }
    }
}
