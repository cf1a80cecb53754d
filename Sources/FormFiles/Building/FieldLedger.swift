import Widgets

/// Keeps track of a form file's fields as rows come and go: how many there are, and what the file says of each.
@MainActor final class FieldLedger {
    struct Record {
        weak var node: Node?
        var isOutput = true
        /// The variable that answers the field.
        var variable: String?
        /// The fields that it repeats, if it is there only to confirm them.
        var twins: [ObjectIdentifier] = []
    }

    nonisolated static let limit = 5000
    nonisolated static let refusal = "has more than the limit of 5,000 fields"

    private var records: [ObjectIdentifier: Record] = [:]

    subscript(node: Node) -> Record? { records[ObjectIdentifier(node)] }

    func add(_ record: Record) {
        if let node = record.node { records[ObjectIdentifier(node)] = record }
    }

    func hasRoom(for count: Int) -> Bool {
        if records.count + count > Self.limit { records = records.filter { $0.value.node != nil } }
        return records.count + count <= Self.limit
    }
}
