import Matching
import Widgets

/// Lines as options. An option's value is its line's number, so equal lines are allowed and none is copied.
@MainActor package final class LineList: OptionList {
    package var labels = LabelStore()
    private let hasColumns: Bool
    private let separator: UInt8

    /// With `hasColumns`, a line is `value<TAB>label<TAB>description`.
    package init(hasColumns: Bool, separator: UInt8) {
        self.hasColumns = hasColumns
        self.separator = separator
    }

    package var count: Int { labels.count }
    package var width: Int { labels.longestLabel + 2 }

    package subscript(index: Int) -> Choice<Int> {
        guard hasColumns else { return Choice(index, label: labels[index]) }
        let columns = Choice(columns: labels[index])
        return Choice(index, label: columns.label, description: columns.description)
    }

    package func index(of value: Int) -> Int? { (0..<count).contains(value) ? value : nil }
    package func query(_ filter: String) -> Query { Query(filter, column: hasColumns) }

    package func name(of value: Int) -> String { String(decoding: bytes(ofValue: value), as: UTF8.self) }

    package func bytes(of values: [Int]) -> [UInt8] {
        Array(values.map(bytes(ofValue:)).joined(separator: [separator]))
    }

    /// The value exactly as it came.
    package func bytes(ofValue value: Int) -> [UInt8] {
        labels.withBytes(at: value) { Array(Self.value(in: $0, hasColumns: hasColumns)) }
    }

    package nonisolated static func value(in line: UnsafeRawBufferPointer, hasColumns: Bool)
        -> UnsafeRawBufferPointer
    {
        hasColumns ? UnsafeRawBufferPointer(rebasing: line.prefix { $0 != 0x09 }) : line
    }

    /// The first line among some whose value is exactly this text.
    package func firstIndex(ofValue text: String, among indices: Range<Int>) -> Int? {
        let wanted = Array(text.utf8)
        return indices.first { index in
            labels.withBytes(at: index) { line in
                let value = Self.value(in: line, hasColumns: hasColumns)
                return value.count == wanted.count && value.elementsEqual(wanted)
            }
        }
    }

    package func indices(named name: String) -> [Int] {
        if let exact = firstIndex(ofValue: name, among: 0..<count) { return [exact] }
        let key = name.trimmingSpaces.lowercased()
        // What has the same letters is among what they match.
        let candidates =
            hasColumns ? Array(0..<count) : labels.search(query(name), after: nil) { false }?.indices ?? []
        return candidates.filter {
            [self.name(of: $0), self[$0].label].contains { $0.trimmingSpaces.lowercased() == key }
        }
    }
}
