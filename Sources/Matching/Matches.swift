/// The labels that match, best first, ranked only as far as they are read.
package struct Matches: Sendable {
    private static let sampleSize = 512

    /// Nil for an empty filter.
    let query: Query?
    /// How many labels the store held.
    let searchedCount: Int
    /// In the store's order.
    let found: [Match]
    /// The stretch of the ranking that was last read, and the rank at which it starts.
    private var page: [Match] = []
    private var pageStart = 0

    /// An empty filter: every label, in the given order.
    package init(all count: Int) {
        query = nil
        searchedCount = count
        found = []
    }

    init(_ found: [Match], of query: Query, among searchedCount: Int) {
        self.query = query
        self.searchedCount = searchedCount
        self.found = found
    }

    package var count: Int { query == nil ? searchedCount : found.count }

    /// Every match, in the store's order.
    package var indices: [Int] { query == nil ? Array(0..<count) : found.map(\.index) }

    package mutating func index(atRank rank: Int) -> Int {
        precondition((0..<count).contains(rank), "Rank out of range")
        guard query != nil else { return rank }
        if !(pageStart..<pageStart + page.count).contains(rank) { turnPage(to: rank) }
        return page[rank - pageStart].index
    }

    package mutating func rank(ofIndex index: Int) -> Int? {
        guard query != nil else { return (0..<count).contains(index) ? index : nil }
        let place = found.countOfLeading { $0.index < index }
        guard place < found.count, found[place].index == index else { return nil }
        let match = found[place]
        if let first = page.first, let last = page.last, (first...last).contains(match) {
            return pageStart + page.countOfLeading { $0 < match }
        }
        return found.count { $0 < match }
    }

    /// Every match, best first.
    package mutating func rankAll() -> [UInt32] {
        guard query != nil else { return Array(0..<UInt32(count)) }
        return Match.ranked(found).map { UInt32($0.index) }
    }

    /// Guesses from a sample which matches rank near `rank`, widens the guess until it holds, and sorts those.
    private mutating func turnPage(to rank: Int) {
        let step = (found.count + Self.sampleSize - 1) / Self.sampleSize
        let sample = stride(from: 0, to: found.count, by: step).map { found[$0] }.sorted()
        let guess = rank / step
        // A sample errs most in the middle of the ranking.
        var margin = 4 + Int(Double(min(guess, sample.count - guess)).squareRoot())
        while true {
            let lowest = guess - margin > 0 ? sample[guess - margin] : .best
            let highest = guess + margin < sample.count ? sample[guess + margin] : .worst
            var better = 0
            var near: [Match] = []
            for match in found {
                better &+= match < lowest ? 1 : 0
                if match.isBetween(lowest, highest) { near.append(match) }
            }
            if (better..<better + near.count).contains(rank) {
                page = Match.ranked(near)
                pageStart = better
                return
            }
            margin *= 4
        }
    }
}
