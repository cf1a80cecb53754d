/// The subscription that a source or an operator hands out: it counts demand, passes it to the upstreams
/// at their `Pace`, and stops them all on cancel. Once closed, it holds nothing.
///
/// Upstreams are asked outside the gate, so that a synchronous one delivers directly instead of queueing.
@usableFromInline final class Valve: Gate, Subscription, @unchecked Sendable {
    @usableFromInline let demand = DemandCounter()
    @exclusivity(unchecked) private var links: ContiguousArray<Link> = []
    /// The link that was removed last. Upstreams that come and go one after another all use it.
    @exclusivity(unchecked) private var spare: Link?
    @exclusivity(unchecked) private var cleanups: [() -> Void] = []
    @exclusivity(unchecked) private var starvedWork: [() -> Void] = []
    @exclusivity(unchecked) private var hasBeenAsked = false
    @exclusivity(unchecked) private var hasFollowers = false
    @exclusivity(unchecked) private var hasStopped = false

    @usableFromInline override init() {}

    @usableFromInline func request(_ more: Subscribers.Demand) {
        var isOpening = false
        var work: [() -> Void] = []
        let affected: ContiguousArray<Link> = lock.withLock {
            guard demand.add(more) != nil else { return [] }
            isOpening = !exchange(&hasBeenAsked, with: true)
            swap(&work, &starvedWork)
            return isOpening || hasFollowers || more == .unlimited ? links : []
        }
        work.forEach(post)
        for link in affected {
            link.request(link.pace.upstreamDemand(for: more, isOpening: isOpening))
        }
    }

    @usableFromInline func cancel() {
        _ = close()
    }

    /// Ends the subscription. Returns true to the first caller only.
    @usableFromInline func close() -> Bool {
        guard demand.close() else { return false }
        stopUpstreams()
        return true
    }

    /// Stops all that feeds the valve, for good.
    @usableFromInline func stopUpstreams() {
        let (links, cleanups, work) = lock.withLock {
            hasStopped = true
            spare = nil
            return (
                exchange(&self.links, with: []), exchange(&self.cleanups, with: []),
                exchange(&starvedWork, with: [])
            )
        }
        for link in links {
            link.cancel()
        }
        for cleanup in cleanups {
            cleanup()
        }
        withExtendedLifetime(work) {}
    }

    /// Runs `cleanup` when the upstreams are stopped, or now if they have been.
    @usableFromInline func onStop(_ cleanup: @escaping () -> Void) {
        let isLate = lock.withLock {
            if !hasStopped { cleanups.append(cleanup) }
            return hasStopped
        }
        if isLate { cleanup() }
    }

    /// Runs `work` in the gate as soon as there is demand, after any work that is waiting already.
    @usableFromInline func whenDemanded(_ work: @escaping () -> Void) {
        let isDue = lock.withLock {
            guard demand.outstanding == 0 else { return true }
            if !demand.isClosed { starvedWork.append(work) }
            return false
        }
        if isDue { post(work) }
    }

    /// A link for one more upstream, carrying that upstream's share of the outstanding demand.
    @usableFromInline func addLink(_ pace: Pace) -> Link {
        lock.withLock {
            let share = pace.upstreamDemand(for: demand.outstanding, isOpening: hasBeenAsked)
            let link = makeLink(demand: share, pace: pace)
            guard !hasStopped else {
                link.cancel()
                return link
            }
            hasFollowers = hasFollowers || pace.followsEveryRequest
            link.position = links.count
            links.append(link)
            return link
        }
    }

    private func makeLink(demand: Subscribers.Demand, pace: Pace) -> Link {
        guard isKnownUniquelyReferenced(&spare), let link = spare.take() else {
            return Link(demand: demand, pace: pace)
        }
        link.reopen(demand: demand, pace: pace)
        return link
    }

    /// A link that asks for everything at once, whatever the subscriber asks for.
    @usableFromInline func addEagerLink() -> Link {
        let link = addLink(.opening(.none))
        link.request(.unlimited)
        return link
    }

    /// Runs `start`, outside the gate, at the first demand, and cancels its result when the upstreams stop.
    @usableFromInline func startOnDemand(_ start: @escaping () -> any Cancellable) {
        let hasStarted = Guarded(false)
        let starter = ClosureSubscription(request: { _ in
            if !hasStarted.replace(with: true) { self.onStop(start().cancel) }
        })
        addLink(.unlimited).connect(starter)
    }

    /// Forgets a closed link. Returns true if it was the last.
    @discardableResult
    @usableFromInline func removeLink(_ link: Link) -> Bool {
        lock.withLock {
            guard !hasStopped, let position = link.position.take() else { return false }
            let last = links.removeLast()
            if last !== link {
                last.position = position
                links[position] = last
            }
            spare = link
            return links.isEmpty
        }
    }
}
