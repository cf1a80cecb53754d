/// `combineLatest` of any number of upstreams. Each is asked for all that the subscriber asks for, and
/// while the subscriber has no demand only the newest combination is kept.
@usableFromInline final class LatestJoin<Slots, Downstream: Subscriber> {
    @usableFromInline let outlet: Outlet<Downstream>
    @usableFromInline let links: [Link]
    @usableFromInline let combine: (Slots) -> Downstream.Input?
    @exclusivity(unchecked) @usableFromInline var slots: Slots
    /// How many values each upstream has sent, until the first combination.
    @exclusivity(unchecked) @usableFromInline var earlyCounts: [Int]?

    @inlinable init(
        _ downstream: Downstream, count: Int, slots: Slots, combine: @escaping (Slots) -> Downstream.Input?
    ) {
        let outlet = Outlet(downstream)
        self.outlet = outlet
        self.slots = slots
        self.combine = combine
        links = (0..<count).map { _ in outlet.valve.addLink(.matching) }
        earlyCounts = Array(repeating: 0, count: count)
    }

    @inlinable @inline(__always) func attach<Upstream: Publisher>(
        _ upstream: Upstream, at index: Int, store: @escaping (inout Slots, Upstream.Output) -> Void
    ) where Upstream.Failure == Downstream.Failure {
        let update = outlet.gated { [self] (value: Upstream.Output) in
            store(&slots, value)
            let combination = combine(slots)
            if earlyCounts != nil { countEarlyValue(from: index, isLast: combination != nil) }
            if let combination { outlet.deliver(combination, keeping: 1) }
        }
        outlet.listen(to: upstream, through: links[index], value: update) { [self] in
            outlet.retire(links[index], with: $0)
        }
    }

    /// Values that were overwritten before the first combination used up demand for nothing: give it back.
    @inlinable func countEarlyValue(from index: Int, isLast: Bool) {
        earlyCounts?[index] += 1
        guard isLast, let counts = earlyCounts.take(), outlet.valve.demand.outstanding != .unlimited else {
            return
        }
        for (link, count) in Swift.zip(links, counts) {
            link.request(.max(count - 1))
        }
    }
}
