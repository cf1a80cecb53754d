import Testing

@testable import Matching

@Suite struct MatchesTests {
    /// Every other label matches. With a period, costs repeat in a way that misleads a regular sample.
    private func found(count: Int, period: Int?) -> [Match] {
        var random = SeededRandom(state: 1)
        return (0..<count).map { place in
            let cost = period.map { place % $0 } ?? Int(random.next() % 2000)
            return Match(cost: cost, length: Int(random.next() % 3000), index: 2 * place)
        }
    }

    @Test(arguments: [(1, nil), (700, nil), (5120, nil), (5120, 10)] as [(Int, Int?)])
    func anyRankCanBeReadInAnyOrder(count: Int, period: Int?) {
        let found = found(count: count, period: period)
        let expected = found.sorted().map(\.index)
        var matches = Matches(found, of: Query("a"), among: 2 * count)
        for rank in [count - 1, 0, count / 2, count / 7] + stride(from: 0, to: count, by: 101) {
            #expect(matches.rank(ofIndex: expected[rank]) == rank)
            #expect(matches.index(atRank: rank) == expected[rank])
        }
        #expect(matches.ranking == expected)
        #expect(matches.rank(ofIndex: 1) == nil)
        #expect(matches.rank(ofIndex: 2 * count) == nil)
    }

    @Test func anEmptyFilterRanksInTheGivenOrder() {
        var matches = Matches(all: 3)
        #expect(matches.index(atRank: 2) == 2)
        #expect(matches.rank(ofIndex: 1) == 1)
        #expect(matches.rank(ofIndex: 3) == nil)
        #expect(matches.indices == [0, 1, 2])
    }
}
