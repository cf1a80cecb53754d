import Widgets

/// A form file's fields, in order and by name.
@MainActor struct FieldEntries {
    static let limit = 5000

    private(set) var all: [FieldEntry] = []
    private var indexOfName: [String: Int] = [:]

    mutating func add(_ description: FileValue) throws(FileFault) -> Field {
        let entry = try FieldEntry(description)
        if let first = indexOfName.updateValue(all.count, forKey: entry.name) {
            throw description.fault(
                "the name '\(entry.name)' is already that of \(all[first].description.path); rename one")
        }
        all.append(entry)
        return entry.field
    }

    func index(ofField name: String, mentionedAt place: FileValue) throws(FileFault) -> Int {
        guard let index = indexOfName[name] else {
            throw place.fault(
                "there is no field '\(name)'" + suggestion(for: name, among: all.map { $0.name }))
        }
        return index
    }
}
