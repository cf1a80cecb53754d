/// A label's cost, length and index in one number, so that the smaller number ranks first.
struct Match: Comparable {
    private static var indexBits: Int { 28 }
    private static var lengthBits: Int { 20 }
    private static var costBits: Int { 16 }
    static var indexLimit: Int { 1 << indexBits }

    static var best: Match { Match(cost: 0, length: 0, index: 0) }
    static var worst: Match { Match(cost: .max, length: .max, index: indexLimit - 1) }

    private var bits: UInt64

    @inline(__always)
    init(cost: Int, length: Int, index: Int) {
        let merit =
            min(cost, 1 << Self.costBits - 1) << Self.lengthBits | min(length, 1 << Self.lengthBits - 1)
        bits = UInt64(truncatingIfNeeded: merit << Self.indexBits | index)
    }

    var index: Int { Int(truncatingIfNeeded: bits) & (Self.indexLimit - 1) }

    func moved(to newIndex: Int) -> Match {
        var match = self
        match.bits ^= UInt64(index ^ newIndex)
        return match
    }

    static func < (left: Match, right: Match) -> Bool { left.bits < right.bits }

    /// One comparison instead of two, which keeps a scan's branch predictable.
    func isBetween(_ lowest: Match, _ highest: Match) -> Bool {
        bits &- lowest.bits <= highest.bits &- lowest.bits
    }

    /// Ranks matches that are in the store's order, by a stable radix sort on cost and length.
    static func ranked(_ matches: [Match]) -> [Match] {
        let digitBits = 10
        let digitCount = 1 << digitBits
        guard matches.count > digitCount else { return matches.sorted() }
        let varying = matches.reduce(0) { $0 | ($1.bits ^ matches[0].bits) }

        var matches = matches
        for shift in stride(from: indexBits, to: UInt64.bitWidth, by: digitBits) {
            func digit(_ bits: UInt64) -> Int { Int(truncatingIfNeeded: bits &>> shift) & (digitCount - 1) }
            if digit(varying) == 0 { continue }
            var places = [Int](repeating: 0, count: digitCount + 1)
            for match in matches { places[digit(match.bits) + 1] &+= 1 }
            for value in 1...digitCount { places[value] += places[value - 1] }
            matches = Array(unsafeUninitializedCapacity: matches.count) { sorted, count in
                for match in matches {
                    sorted[places[digit(match.bits)]] = match
                    places[digit(match.bits)] &+= 1
                }
                count = matches.count
            }
        }
        return matches
    }
}
