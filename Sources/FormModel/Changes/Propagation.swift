/// State that follows from other state, such as a verdict.
@MainActor package class Derived {
    @exclusivity(unchecked) fileprivate var isQueued = false

    init() {}

    /// Works the state out afresh.
    func update() {}

    package final func setNeedsUpdate() {
        guard !exchange(&isQueued, with: true) else { return }
        Propagation.batch { Propagation.stale.append(self) }
    }
}

/// The order in which a change takes effect. First all that follows from it is worked out, and only then
/// are subscribers told, so none sees half a change. A write that a subscriber makes takes the same steps.
///
/// It works through lists, since a chain of conditions may be thousands of fields long.
@MainActor package enum Propagation {
    @exclusivity(unchecked) fileprivate static var stale: [Derived] = []
    @exclusivity(unchecked) private static var announcements: [() -> Void] = []
    @exclusivity(unchecked) private static var followUps: [() -> Void] = []
    @exclusivity(unchecked) private static var isWriting = false
    @exclusivity(unchecked) private static var isAnnouncing = false

    /// Makes several writes as one change.
    package static func batch(_ writes: () -> Void) {
        guard !exchange(&isWriting, with: true) else { return writes() }
        writes()
        var next = 0
        while next < stale.count {
            let state = stale[next]
            next += 1
            state.isQueued = false
            state.update()
        }
        if next > 0 { stale.removeAll(keepingCapacity: true) }
        isWriting = false
        guard !exchange(&isAnnouncing, with: true) else { return }
        var (told, followedUp) = (0, 0)
        while told < announcements.count || followedUp < followUps.count {
            let isTelling = told < announcements.count
            let call = isTelling ? announcements[told] : followUps[followedUp]
            if isTelling { told += 1 } else { followedUp += 1 }
            call()
        }
        if told > 0 { announcements.removeAll(keepingCapacity: true) }
        if followedUp > 0 { followUps = [] }
        isAnnouncing = false
    }

    /// Tells subscribers of a change, once all that follows from it has been worked out.
    static func announce(_ tell: @escaping () -> Void) {
        batch { announcements.append(tell) }
    }

    /// Runs `work` once every subscriber has heard of the change that is under way, or now if there is none.
    package static func whenSettled(_ work: @escaping () -> Void) {
        batch { followUps.append(work) }
    }
}
