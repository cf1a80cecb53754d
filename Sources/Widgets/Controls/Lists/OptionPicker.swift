import Matching
import Synchronization

/// A filter over some options, and a pointer among those that match. It holds no value of its own.
@MainActor final class OptionPicker<Value: Hashable & Sendable> {
    /// A longer list is searched off the main actor, so that the next key is never held up.
    private static var longestSearchedAtOnce: Int { 5000 }

    let options: Options<Value>
    private(set) var filter = ""
    /// The pointer's rank among the matches.
    private(set) var pointer = 0
    /// Whether `matches` are for an earlier filter.
    private(set) var isStale = false
    /// Called when there are new matches, with whether they are the first for this filter and list.
    var onMatches: (_ areFirst: Bool) -> Void = { _ in }

    private var matches: Matches
    private(set) var query = Query("")
    /// The list's generation and length when it was last searched.
    private var searched: (generation: Int, count: Int)
    private var search: AnyCancellable?

    init(_ options: Options<Value>) {
        self.options = options
        matches = Matches(all: options.list.count)
        searched = (options.generation, options.list.count)
    }

    /// How many options match. Those of a list that has been replaced are gone at once.
    var count: Int { searched.generation == options.generation ? matches.count : 0 }
    /// Whether options that have arrived have yet to be searched.
    var isBehind: Bool { isStale || searched != (options.generation, options.list.count) }
    var pointedIndex: Int? { pointer < count ? index(atRank: pointer) : nil }
    var pointed: Choice<Value>? { pointedIndex.map { options.list[$0] } }
    var matchingIndices: [Int] { count == 0 ? [] : matches.indices }

    func index(atRank rank: Int) -> Int { matches.index(atRank: rank) }

    func point(atRank rank: Int) {
        pointer = rank.clamped(from: 0, to: count - 1)
    }

    /// Returns false if the option does not match.
    @discardableResult
    func point(atIndex index: Int?) -> Bool {
        guard count > 0, let index, let rank = matches.rank(ofIndex: index) else { return false }
        pointer = rank
        return true
    }

    func setFilter(_ text: String, clock: FormClock?) {
        filter = text
        query = options.list.query(text)
        isStale = true
        search = nil
        refresh(clock: clock)
    }

    /// Searches whatever has not been. A search of a list that has only grown is left to finish first.
    func refresh(clock: FormClock?) {
        if searched.generation != options.generation && !isStale { (isStale, search) = (true, nil) }
        guard isBehind, search == nil else { return }
        let scope = (generation: options.generation, count: options.list.count)
        guard !query.isEmpty else { return adopt(Matches(all: scope.count), of: scope) }
        let earlier = searched.generation == scope.generation ? matches : nil
        let find = { @Sendable [query, labels = options.list.labels] (isCancelled: @Sendable () -> Bool) in
            labels.search(query, after: earlier, isCancelled: isCancelled)
        }
        guard let clock, scope.count > Self.longestSearchedAtOnce else {
            return adopt(find { false } ?? Matches(all: 0), of: scope)
        }
        search = clock.waiting(for: BackgroundSearch.publisher(find)).sink { [weak self] found in
            guard let self else { return }
            search = nil
            if scope.generation == options.generation { adopt(found, of: scope) }
            refresh(clock: clock)
        }
    }

    private func adopt(_ found: Matches, of scope: (generation: Int, count: Int)) {
        let areFirst = isStale || count == 0
        // A pointer that has been moved stays on its option as more arrive.
        let kept = areFirst || pointer == 0 ? nil : pointedIndex
        (matches, searched, isStale, pointer) = (found, scope, false, 0)
        point(atIndex: kept)
        onMatches(areFirst)
    }
}

private enum BackgroundSearch {
    private final class Flag: Sendable {
        let isCancelled = Atomic(false)
    }

    private static let queue = DispatchQueue(label: "search")

    static func publisher(_ find: @escaping @Sendable (@Sendable () -> Bool) -> Matches?) -> Producer<
        Matches, Never
    > {
        Producer { emitter in
            let flag = Flag()
            queue.async {
                guard var found = find({ flag.isCancelled.load(ordering: .relaxed) }) else { return }
                // Ranks the first screenful while it is still off the main actor.
                if found.count > 0 { _ = found.index(atRank: min(found.count - 1, 60)) }
                emitter.finish(with: .success(found))
            }
            return AnyCancellable { flag.isCancelled.store(true, ordering: .relaxed) }
        }
    }
}
