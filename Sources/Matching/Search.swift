import Synchronization

extension LabelStore {
    /// Finds the labels that match. Blocks, and returns nil soon after `isCancelled` turns true.
    ///
    /// `earlier` may be the result of any earlier search of this store or of an earlier snapshot of it.
    package func search(_ query: Query, after earlier: Matches?, isCancelled: @Sendable () -> Bool)
        -> Matches?
    {
        if isCancelled() { return nil }
        if query.isEmpty { return Matches(all: count) }
        var search = Search(store: self, query: query)
        if let earlier, let earlierQuery = earlier.query, earlier.searchedCount <= count {
            if query == earlierQuery {
                if earlier.searchedCount == count { return earlier }
                search.kept = earlier.found
                search.firstNew = earlier.searchedCount
            } else if query.narrows(earlierQuery) {
                search.retried = earlier.found
                search.firstNew = earlier.searchedCount
            }
        }
        return search.run(isCancelled: isCancelled).map { Matches($0, of: query, among: count) }
    }
}

/// One pass over the candidates: the earlier matches to try again, then the labels not yet searched.
private struct Search {
    private static let bytesWorthThreads = 1 << 19
    private static let piecesPerThread = 16

    let store: LabelStore
    let query: Query
    /// Earlier matches that stand as they are.
    var kept: [Match] = []
    var retried: [Match] = []
    var firstNew = 0

    func run(isCancelled: @Sendable () -> Bool) -> [Match]? {
        let candidates = retried.count + store.count - firstNew
        let bytes = candidates * (store.byteCount / max(store.count, 1))
        let threads = bytes < Self.bytesWorthThreads ? 1 : usefulThreadCount
        let pieces = threads == 1 ? 1 : threads * Self.piecesPerThread
        let bounds = (0...pieces).map { candidates * $0 / pieces }
        let nextPiece = Atomic(0)
        let counts = Mutex([Int](repeating: 0, count: pieces))

        // Each piece writes where its candidates would go if all matched, and the holes are closed after.
        let found = [Match](unsafeUninitializedCapacity: kept.count + candidates) { found, count in
            count = found.initialize(fromContentsOf: kept)
            nonisolated(unsafe) let output = found.baseAddress! + count
            runOnThreads(threads) {
                while case let piece = nextPiece.add(1, ordering: .relaxed).oldValue, piece < pieces {
                    let range = bounds[piece]..<bounds[piece + 1]
                    guard let count = scan(range, into: output + range.lowerBound, isCancelled) else {
                        return
                    }
                    counts.withLock { $0[piece] = count }
                }
            }
            if isCancelled() { return }
            for (start, length) in zip(bounds, counts.withLock { $0 }) {
                (found.baseAddress! + count).moveInitialize(from: output + start, count: length)
                count += length
            }
        }
        return isCancelled() ? nil : found
    }

    /// Returns how many matches it wrote, or nil if it was cancelled.
    private func scan(
        _ candidates: Range<Int>, into output: UnsafeMutablePointer<Match>, _ isCancelled: () -> Bool
    ) -> Int? {
        var scorer = Scorer(query.phrase)
        var count = 0
        var uncheckedBytes = 0
        var candidate = candidates.lowerBound
        while candidate < candidates.upperBound {
            let (block, start) = store.block(holding: index(of: candidate))
            let forms = block.searchForms
            let end = start + block.count
            while candidate < candidates.upperBound, case let index = index(of: candidate), index < end {
                candidate &+= 1
                let form = forms[index &- start]
                let text = query.column ? form.shownColumn : form
                uncheckedBytes &+= (text.count &+ 1) &* scorer.spelling.count
                if uncheckedBytes > bytesBetweenCancellationChecks {
                    if isCancelled() { return nil }
                    uncheckedBytes = 0
                }
                guard scorer.matches(text, isCancelled: isCancelled) else { continue }
                let cost = scorer.cost(of: text, isCancelled: isCancelled)
                output[count] = Match(cost: cost, length: text.count, index: index)
                count &+= 1
            }
        }
        return count
    }

    @inline(__always)
    private func index(of candidate: Int) -> Int {
        candidate < retried.count ? retried[candidate].index : firstNew &+ candidate &- retried.count
    }
}
