import Synchronization

/// A hold on an upstream's subscription that works from any thread, even before the subscription arrives.
@usableFromInline final class Link: Subscription, @unchecked Sendable {
    @usableFromInline enum State: UInt8, AtomicRepresentable {
        case open, completed, cancelled
    }

    /// Not an optional, since the runtime is slow to copy and free one that holds an existential.
    private enum Upstream {
        case absent
        case present(any Subscription)
    }

    @usableFromInline let state = Atomic(State.open)
    private let lock = BriefLock()
    @exclusivity(unchecked) private var hasConnected = false
    /// Guarded by the lock while the link is open. After that it belongs to whoever closed the link.
    @exclusivity(unchecked) private var upstream = Upstream.absent
    @exclusivity(unchecked) private var earlyDemand: Subscribers.Demand

    /// How a `Valve` passes demand to this link, and the link's place among the valve's others.
    @exclusivity(unchecked) @usableFromInline var pace: Pace
    @exclusivity(unchecked) var position: Int?

    @usableFromInline init(demand: Subscribers.Demand = .none, pace: Pace = .matching) {
        earlyDemand = demand
        self.pace = pace
    }

    /// Makes a closed link, to which nothing else refers, as good as new.
    func reopen(demand: Subscribers.Demand, pace: Pace) {
        state.store(.open, ordering: .relaxed)
        hasConnected = false
        earlyDemand = demand
        self.pace = pace
    }

    @inlinable @inline(__always) var isOpen: Bool { state.load(ordering: .acquiring) == .open }
    @inlinable @inline(__always) var isCancelled: Bool { state.load(ordering: .acquiring) == .cancelled }

    /// Takes the subscription and passes on the demand so far. A second or late one is cancelled.
    @usableFromInline func connect(_ newSubscription: any Subscription) {
        let demand: Subscribers.Demand? = lock.withLock {
            guard isOpen, !exchange(&hasConnected, with: true) else { return nil }
            upstream = .present(newSubscription)
            return earlyDemand
        }
        guard let demand else { return newSubscription.cancel() }
        if demand > 0 {
            newSubscription.request(demand)
        }
    }

    @usableFromInline func request(_ demand: Subscribers.Demand) {
        guard demand > 0 else { return }
        let connected = lock.withLock {
            earlyDemand += demand
            return isOpen ? upstream : .absent
        }
        if case .present(let subscription) = connected { subscription.request(demand) }
    }

    @usableFromInline func cancel() {
        close(as: .cancelled, cancellingUpstream: true)
    }

    /// Notes that the upstream has completed. Returns false if the completion should be ignored.
    @usableFromInline func complete() -> Bool {
        close(as: .completed, cancellingUpstream: false)
    }

    /// Stops the upstream, whose values so far still count. Returns false if the link was closed already.
    @discardableResult
    @usableFromInline func hangUp() -> Bool {
        close(as: .completed, cancellingUpstream: true)
    }

    /// Returns whether the link was open.
    @discardableResult @inline(__always)
    private func close(as newState: State, cancellingUpstream: Bool) -> Bool {
        let wasOpen = lock.withLock {
            let wasOpen = isOpen
            if !isCancelled {
                state.store(newState, ordering: .releasing)
            }
            return wasOpen
        }
        guard wasOpen else { return false }
        if cancellingUpstream, case .present(let subscription) = upstream { subscription.cancel() }
        upstream = .absent
        return true
    }
}
