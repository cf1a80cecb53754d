import Widgets

/// One of the things in a form file's `fields`. It is read once, however many rows are built from it.
struct FormItem {
    indirect enum Kind {
        case field, note
        case group([FormItem])
        case repeated(row: FormItem, count: ClosedRange<Int>)
    }

    private static let depthLimit = 16
    private static let groupKeys = ["name", "type", "label", "fields", "when", "default", "repeat"]
    /// The keys that are about a repeat as a whole, and not about each row.
    private static let repeatKeys = ["repeat", "minItems", "maxItems", "when", "default"]

    let description: FileValue
    let kind: Kind
    /// The key in the result. A note has none.
    let name: String?
    /// How many fields it counts as, when each repeat has its fewest rows, or one.
    let size: Int

    /// What a group holds.
    var members: [FormItem] {
        if case .group(let members) = kind { members } else { [] }
    }

    static func items(in list: FileValue, depth: Int = 0, isInRow: Bool = false) throws(FileFault)
        -> [FormItem]
    {
        guard try list.list().count <= FieldLedger.limit else { throw list.fault(FieldLedger.refusal) }
        return try list.items().map { item throws(FileFault) in
            try FormItem(item, depth: depth, isInRow: isInRow)
        }
    }

    private init(_ description: FileValue, depth: Int, isInRow: Bool) throws(FileFault) {
        self.description = description
        let type = try description["type"]?.text()
        if type == "note" {
            try description.allow(["type", "label", "when"])
            (kind, name, size) = (.note, nil, 1)
            return
        }
        if try description["repeat"]?.flag() == true {
            let count = try Self.rowCount(of: description, type: type)
            let row = try FormItem(description.removing(Self.repeatKeys), depth: depth, isInRow: true)
            kind = .repeated(row: row, count: count)
            size = row.size * count.lowerBound.clamped(from: 1, to: FieldLedger.limit + 1) + (isInRow ? 1 : 0)
        } else if type == "group" {
            let members = try Self.members(of: description, depth: depth + 1, isInRow: isInRow)
            (kind, size) = (.group(members), members.size)
        } else {
            guard description["fields"] == nil else {
                throw description.fault(#"only a group has 'fields'; give it "type": "group""#)
            }
            _ = try FieldType(of: description)
            if isInRow, let variable = description["env"] {
                throw variable.fault("one variable cannot answer many rows; move the field out of the repeat")
            }
            (kind, size) = (.field, 1)
        }
        guard size <= FieldLedger.limit else { throw description.fault(FieldLedger.refusal) }
        name = try description.required("name").text()
        guard name != "" else { throw description.fault("'name' is empty") }
    }

    private static func members(of group: FileValue, depth: Int, isInRow: Bool) throws(FileFault)
        -> [FormItem]
    {
        try group.allow(groupKeys)
        guard depth <= depthLimit else {
            throw group.fault("groups are nested deeper than the limit of \(depthLimit) levels")
        }
        let list = try group.required("fields")
        let members = try items(in: list, depth: depth, isInRow: isInRow)
        guard !members.isEmpty else { throw list.fault("is empty; give at least one field") }
        return members
    }

    private static func rowCount(of description: FileValue, type: String?) throws(FileFault)
        -> ClosedRange<Int>
    {
        guard type != FieldType.multiselect.rawValue else {
            throw description.fault("a multiselect is a list already; to repeat it, put it in a group")
        }
        if let output = description["output"] { throw output.fault("does not go with 'repeat'") }
        let (least, most) = try description.countBounds("minItems", "maxItems")
        return (least ?? 0)...(most ?? .max)
    }
}

extension [FormItem] {
    var size: Int { reduce(0) { $0 + $1.size } }
}
