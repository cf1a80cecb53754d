import Synchronization
import Testing

@testable import Matching

extension LabelStore {
    func matches(_ filter: String, column: Bool = false, after earlier: Matches? = nil) throws -> Matches {
        let matches = search(Query(filter, column: column), after: earlier) { false }
        return try #require(matches)
    }
}

extension Matches {
    var ranking: [Int] {
        var copy = self
        return copy.rankAll().map(Int.init)
    }
}

@Suite struct SearchTests {
    /// Enough bytes for the search to be shared between threads.
    private static let largeLabels = (0..<3000).map {
        "\($0 * 7919 % 3001) item " + String(repeating: "-", count: 180 + $0 % 7)
    }

    @Test(arguments: 1...6 as ClosedRange<UInt64>)
    func agreesWithThePlainMatcher(seed: UInt64) throws {
        var random = SeededRandom(state: seed)
        let labels = (0..<90).map { _ in random.label() }
        var store = LabelStore()
        for range in [0..<1, 1..<1, 1..<40, 40..<90] { store.append(LabelBlock(bytes: labels[range])) }
        for turn in 0..<20 {
            let (filter, column) = (random.filter(), turn % 4 == 0)
            let expected = PlainMatcher(filter, column: column).ranking(of: labels)
            #expect(try store.matches(filter, column: column).ranking == expected, "\(filter)")
        }
    }

    @Test(arguments: 1...3 as ClosedRange<UInt64>)
    func anEarlierSearchNeverChangesTheResult(seed: UInt64) throws {
        var random = SeededRandom(state: seed)
        var store = LabelStore()
        var history = [Matches(all: 0)]
        var filter = ""
        for turn in 0..<60 {
            if turn % 3 != 0 { store.append(LabelBlock(bytes: [random.label(), random.label()])) }
            switch random.next() % 5 {
            case 0: filter = String(filter.dropLast())
            case 1: filter = String(filter.suffix(2) + random.filter().prefix(1))
            case 2: filter = String(random.filter().prefix(1) + filter.prefix(2))
            case 3: filter = String(filter.reversed())
            default: break
            }
            let column = turn % 7 == 0
            let fresh = try store.matches(filter, column: column)
            for earlier in history.suffix(3) {
                #expect(try store.matches(filter, column: column, after: earlier).ranking == fresh.ranking)
            }
            history.append(fresh)
        }
    }

    @Test(arguments: ["", "a", "ab c", "が1", "zz"])
    func aSieveAgreesWithThePlainMatcher(filter: String) {
        var random = SeededRandom(state: 7)
        let labels = (0..<160).map { _ in random.label() }
        var sieve = Sieve(Query(filter))
        for first in stride(from: 0, to: labels.count, by: 10) {
            sieve.append(LabelBlock(bytes: labels[first..<first + 10]))
        }
        var ranked: [[UInt8]] = []
        sieve.forEachRanked { ranked.append(Array($0)) }
        #expect(ranked == PlainMatcher(filter).ranking(of: labels).map { labels[$0] })
        #expect(sieve.count == ranked.count)
    }

    @Test func aNarrowerFilterTriesOnlyEarlierMatchesAndNewLabels() throws {
        let earlier = try LabelStore(["oak", "elm"]).matches("o")
        // Only a different store can show which labels were looked at.
        #expect(try LabelStore(["oak", "oak", "oak"]).matches("oa", after: earlier).indices == [0, 2])
    }

    @Test func aSnapshotDoesNotGrow() throws {
        var store = LabelStore(["oak"])
        let snapshot = store
        store.append(LabelBlock(["oak tree"]))
        #expect(try snapshot.matches("oak", after: store.matches("oak")).indices == [0])
        #expect(store[1] == "oak tree")
        #expect(store.longestLabel == 8)
    }

    @Test func threadsAgreeWithThePlainMatcher() throws {
        let expected = PlainMatcher("12").ranking(of: Self.largeLabels.map { Array($0.utf8.prefix(5)) })
        let store = LabelStore(Self.largeLabels)
        #expect(try store.matches("12").indices == expected.sorted())
        #expect(try store.matches("12", after: store.matches("1")).ranking == store.matches("12").ranking)
    }

    @Test(arguments: [0, 1, 5]) func stopsWhenCancelled(checksBefore: Int) {
        let checks = Atomic(0)
        let matches = LabelStore(Self.largeLabels).search(Query("item"), after: nil) {
            checks.add(1, ordering: .relaxed).oldValue >= checksBefore
        }
        #expect(matches == nil)
        #expect(checks.load(ordering: .relaxed) <= checksBefore + usefulThreadCount + 2)
    }

    @Test func cancellationIsNoticedInsideOneLongLabel() {
        let store = LabelStore([String(repeating: "a", count: 20 * bytesBetweenCancellationChecks)])
        let checks = Atomic(0)
        let matches = store.search(Query("aa"), after: nil) {
            checks.add(1, ordering: .relaxed).oldValue >= 15
        }
        #expect(matches == nil)
    }

    @Test func aVeryLongLabelIsSearchedToItsEnd() throws {
        let filler = String(repeating: "-", count: 20 * Placer.window)
        let labels = ["o\(filler)a\(filler)k", "\(filler)o-a-k", "o a \(filler) oak", "\(filler)ao-k"]
        #expect(try LabelStore(labels).matches("oak").ranking == [2, 1, 0])
        #expect(Query("oak").matchedScalars(in: labels[0]) == [0, filler.count + 1, 2 * filler.count + 2])
        #expect(Query("oak").matchedScalars(in: labels[1]) == [0, 2, 4].map { $0 + filler.count })
    }

    @Test func aWordLongerThanAChunkIsFound() throws {
        let word = String(repeating: "ab", count: 128)
        let labels = ["\(word.dropLast())", "\(word.dropLast())-b", "x\(word)", word]
        #expect(try LabelStore(labels).matches(word).ranking == [3, 1, 2])
    }

    @Test func aStoreOfManyBlocksKeepsEveryLabel() {
        let labels = (0..<33_000).map(String.init)
        let store = LabelStore(labels)
        #expect(store.count == labels.count)
        #expect([0, 32_767, 32_768, 32_999].allSatisfy { store[$0] == labels[$0] })
    }
}
