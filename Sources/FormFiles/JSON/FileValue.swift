import Widgets

/// A value in a file that knows its place, so that reading it wrongly says where.
struct FileValue {
    let value: FormValue
    let file: String
    var path = ""

    func fault(_ cause: String) -> FileFault { FileFault(file, path.isEmpty ? cause : "\(path): \(cause)") }

    /// A member of an object; `nil` if it is missing or `null`.
    subscript(key: String) -> FileValue? {
        guard case .object(let members) = value, let member = members.first(where: { $0.key == key }),
            member.value != .null
        else { return nil }
        return child(member)
    }

    func required(_ key: String) throws(FileFault) -> FileValue {
        guard let member = self[key] else { throw fault("'\(key)' is missing") }
        return member
    }

    func members() throws(FileFault) -> [FormValue.Member] {
        guard case .object(let members) = value else { throw fault("must be an object, in { }") }
        return members
    }

    /// Makes sure that this is an object with no other keys.
    func allow(_ keys: [String]) throws(FileFault) {
        guard let stray = try members().first(where: { !keys.contains($0.key) })?.key else { return }
        let mend = suggestion(for: stray, among: keys)
        throw fault(
            "unknown key '\(stray)'"
                + (mend.isEmpty ? "; the keys are \(keys.joined(separator: ", "))" : mend))
    }

    func list() throws(FileFault) -> [FormValue] {
        guard case .array(let items) = value else { throw fault("must be a list, in [ ]") }
        return items
    }

    func items() throws(FileFault) -> [FileValue] {
        try list().indices.map(item)
    }

    func item(at index: Int) throws(FileFault) -> FileValue {
        FileValue(value: try list()[index], file: file, path: "\(path)[\(index)]")
    }

    func text() throws(FileFault) -> String {
        guard let text = value.scalarText else { throw fault("must be text, in quotes") }
        return text
    }

    func texts() throws(FileFault) -> [String] {
        let texts = try list().compactMap(\.scalarText)
        guard texts.count == (try list().count) else { throw fault("must be a list of texts") }
        return texts
    }

    func flag() throws(FileFault) -> Bool {
        guard let flag = value.scalarText.flatMap(Bool.init(answer:)) else {
            throw fault("must be true or false")
        }
        return flag
    }

    func number<Number: FieldNumber>(as type: Number.Type) throws(FileFault) -> Number {
        try explaining { () throws(Refusal) in try Number(written: value.scalarText ?? "") }
    }

    func count() throws(FileFault) -> Int {
        let count = try number(as: Int.self)
        guard count >= 0 else { throw fault("must be zero or more") }
        return count
    }

    /// A lower and an upper limit, either of which may be missing.
    func bounds<Bound: Comparable>(
        _ lower: String, _ upper: String, read: (FileValue) throws(FileFault) -> Bound
    ) throws(FileFault) -> (Bound?, Bound?) {
        let (least, most) = (try self[lower].map(read), try self[upper].map(read))
        if let least, let most, most < least {
            throw fault("'\(lower)' is above '\(upper)', so nothing could pass")
        }
        return (least, most)
    }

    func countBounds(_ lower: String, _ upper: String) throws(FileFault) -> (Int?, Int?) {
        try bounds(lower, upper) { bound throws(FileFault) in try bound.count() }
    }

    /// A member that is an object, as a source is.
    func object(_ key: String) -> FileValue? {
        if let member = self[key], case .object = member.value { member } else { nil }
    }

    /// The object without some of its keys.
    func removing(_ keys: [String]) throws(FileFault) -> FileValue {
        FileValue(value: .object(try members().filter { !keys.contains($0.key) }), file: file, path: path)
    }

    /// Gives a refusal this value's place.
    func explaining<Result>(_ body: () throws(Refusal) -> Result) throws(FileFault) -> Result {
        do { return try body() } catch { throw fault(error.description) }
    }

    func child(_ member: FormValue.Member) -> FileValue {
        FileValue(value: member.value, file: file, path: path.isEmpty ? member.key : "\(path).\(member.key)")
    }
}

extension FileValue {
    init(contentsOf path: String) throws(FileFault) {
        let file = TextFile.name(of: path)
        self.init(value: try FormValue(json: TextFile.read(path, mebibytes: 4), name: file), file: file)
    }
}
