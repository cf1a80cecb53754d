@testable import Matching

/// The rules of matching, written for clarity. It shares only folding and the prices with the real matcher.
struct PlainMatcher {
    private typealias Scalars = [Unicode.Scalar]

    private let words: [Scalars]
    private let column: Bool

    init(_ filter: String, column: Bool = false) {
        words = Self.searchForm(filter).map(Self.lowercased).split(whereSeparator: \.properties.isWhitespace)
            .map(Array.init)
        self.column = column
    }

    func ranking(of labels: [[UInt8]]) -> [Int] {
        if words.isEmpty { return Array(labels.indices) }
        var matches: [(cost: Int, length: Int, index: Int)] = []
        for (index, bytes) in labels.enumerated() {
            let label = shownPart(of: Self.searchForm(String(decoding: bytes, as: UTF8.self)))
            if let cost = cost(of: label) { matches.append((cost, Self.length(label[...]), index)) }
        }
        return matches.sorted { $0 < $1 }.map(\.index)
    }

    private func shownPart(of label: Scalars) -> Scalars {
        let parts = label.split(separator: "\t", omittingEmptySubsequences: false)
        guard column else { return label }
        return Array(parts.count > 1 && !parts[1].isEmpty ? parts[1] : parts[0])
    }

    private func cost(of label: Scalars) -> Int? {
        if label.map(Self.lowercased) == Array(words.joined(separator: [" "])) { return 0 }
        let costs = words.compactMap { Self.cost(of: $0, in: label) }
        return costs.count == words.count ? costs.reduce(1, +) : nil
    }

    /// Tries every position of each letter after every position of the letter before.
    private static func cost(of word: Scalars, in label: Scalars) -> Int? {
        let lowercase = label.map(lowercased)
        var offsets = [0]
        for scalar in label { offsets.append(offsets[offsets.count - 1] + UTF8.width(scalar)) }
        let nameStart = (label.dropLast().lastIndex(of: "/") ?? -1) + 1

        var placed: [(end: Int, cost: Int)]?
        for letter in word {
            placed = label.indices.filter { lowercase[$0] == letter }.compactMap { position in
                var start = isBoundary(position, in: label) ? 0 : Costs.startInsideWord
                if position < nameStart { start += Costs.inDirectory }
                if position > nameStart { start += Costs.afterStartOfName }
                guard let placed else { return (position + 1, start) }
                let ways = placed.filter { $0.end <= position }.map { end, cost in
                    end == position ? cost : cost + start + Costs.gap + offsets[position] - offsets[end]
                }
                return ways.min().map { (position + 1, $0) }
            }
        }
        return placed?.map { $0.cost + (isBoundary($0.end, in: label) ? 0 : Costs.endInsideWord) }.min()
    }

    private static func isBoundary(_ position: Int, in label: Scalars) -> Bool {
        if position == 0 || position == label.count { return true }
        func isSmall(_ scalar: Unicode.Scalar) -> Bool { "a" <= scalar && scalar <= "z" || !scalar.isASCII }
        func isDigit(_ scalar: Unicode.Scalar) -> Bool { "0" <= scalar && scalar <= "9" }
        let (before, after) = (label[position - 1], label[position])
        if isCapital(before) { return !isCapital(after) && !isSmall(after) }
        if isSmall(before) { return !isSmall(after) }
        return !isDigit(before) || !isDigit(after)
    }

    private static func isCapital(_ scalar: Unicode.Scalar) -> Bool { "A" <= scalar && scalar <= "Z" }

    private static func lowercased(_ scalar: Unicode.Scalar) -> Unicode.Scalar {
        isCapital(scalar) ? Unicode.Scalar(UInt8(scalar.value + 32)) : scalar
    }

    private static func length(_ scalars: ArraySlice<Unicode.Scalar>) -> Int {
        scalars.reduce(0) { $0 + UTF8.width($1) }
    }

    private static func searchForm(_ text: String) -> Scalars {
        var folding = Folding()
        var bytes: [UInt8] = []
        folding.appendSearchForm(of: text, to: &bytes)
        return Array(String(decoding: bytes, as: UTF8.self).unicodeScalars)
    }
}
