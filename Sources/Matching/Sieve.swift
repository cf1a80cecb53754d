/// Applies one query to blocks as they arrive, and keeps little more than the labels that match.
///
/// Letting the rest go saves time as well as memory: fresh pages cost more than reading into them.
package struct Sieve {
    private let query: Query
    private var kept = LabelStore()
    private var found: [[Match]] = []

    package init(_ query: Query) { self.query = query }

    /// How many labels have matched.
    package var count: Int { query.isEmpty ? kept.count : found.reduce(0) { $0 + $1.count } }

    package mutating func append(_ block: LabelBlock) {
        var store = LabelStore()
        store.append(block)
        guard !query.isEmpty, let matches = store.search(query, after: nil, isCancelled: { false })?.found
        else {
            return kept.append(block)
        }
        let first = kept.count
        if matches.count > block.count / 4 {
            found.append(matches.map { $0.moved(to: first + $0.index) })
            kept.append(block)
        } else {
            found.append(matches.enumerated().map { $1.moved(to: first + $0) })
            kept.append(LabelBlock(bytes: matches.lazy.map { block.labels[$0.index].bytes }))
        }
    }

    /// Lends the bytes of every match, best first, exactly as they came.
    package func forEachRanked(_ body: (UnsafeRawBufferPointer) throws -> Void) rethrows {
        var all: [Match] = []
        all.reserveCapacity(count)
        for matches in found { all += matches }
        var matches = query.isEmpty ? Matches(all: count) : Matches(all, of: query, among: kept.count)
        try kept.forEachLabel(at: matches.rankAll(), body)
    }
}
