import Widgets

/// Reads the structure of JSON. Libraries lose one of a key's order, a number's digits, a repeated key, a
/// comment or a fault's place.
struct JSONParser {
    /// Keeps the recursion within any thread's stack.
    private static let deepest = 64

    private var cursor: JSONCursor

    init(_ text: String, name: String) {
        cursor = JSONCursor(text, name: name)
    }

    /// Reads one value, which must be all that there is.
    mutating func document() throws(FileFault) -> FormValue {
        let root = try value(depth: 0)
        try cursor.skipBlanks()
        guard cursor.next == nil else {
            throw cursor.fault("text after the end of the JSON; remove it", at: cursor.offset)
        }
        return root
    }

    private mutating func value(depth: Int) throws(FileFault) -> FormValue {
        try cursor.skipBlanks()
        if let string = try cursor.string() { return .string(string) }
        guard cursor.next == "[" || cursor.next == "{" else { return try cursor.word() }
        guard depth < Self.deepest else {
            throw cursor.unexpected("nested deeper than the limit of \(Self.deepest) levels")
        }
        let isArray = cursor.next == "["
        cursor.offset += 1
        return isArray ? .array(try items(depth: depth + 1)) : .object(try members(depth: depth + 1))
    }

    private mutating func items(depth: Int) throws(FileFault) -> [FormValue] {
        var items: [FormValue] = []
        while try hasMore(before: "]", isFirst: items.isEmpty) {
            items.append(try value(depth: depth))
        }
        return items
    }

    private mutating func members(depth: Int) throws(FileFault) -> [FormValue.Member] {
        var members: [FormValue.Member] = []
        var keys = Set<String>()
        while try hasMore(before: "}", isFirst: members.isEmpty) {
            let start = cursor.offset
            guard let key = try cursor.string() else {
                throw cursor.unexpected("expected a name in double quotes; a decimal is written 1.5, not 1,5")
            }
            guard keys.insert(key).inserted else {
                throw cursor.fault("'\(key)' is given twice; keep one", at: start)
            }
            try cursor.skipBlanks()
            guard cursor.take(":") else { throw cursor.unexpected("expected ':' after the name") }
            members.append(FormValue.Member(key: key, value: try value(depth: depth)))
        }
        return members
    }

    /// Moves to the next element of a list or an object, or else past its closing bracket.
    private mutating func hasMore(before bracket: Unicode.Scalar, isFirst: Bool) throws(FileFault) -> Bool {
        try cursor.skipBlanks()
        let isSeparated = isFirst || cursor.take(",")
        try cursor.skipBlanks()
        if cursor.take(bracket) { return false }
        guard isSeparated else {
            throw cursor.unexpected("expected ',' or '\(bracket)'; is a comma missing?")
        }
        return true
    }
}
