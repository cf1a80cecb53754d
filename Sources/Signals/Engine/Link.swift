import Synchronization

/// A hold on an upstream's subscription that works from any thread, even before the subscription arrives.
@usableFromInline final class Link: Subscription, @unchecked Sendable {
    @usableFromInline enum State: UInt8, AtomicRepresentable {
        case open, completed, cancelled
    }

    @usableFromInline let state = Atomic(State.open)
    private let lock = BriefLock()
    @exclusivity(unchecked) private var subscription: (any Subscription)?
    @exclusivity(unchecked) private var earlyDemand: Subscribers.Demand

    /// How a `Valve` passes demand to this link, and the link's place among the valve's others.
    @usableFromInline let pace: Pace
    @exclusivity(unchecked) var position: Int?

    @usableFromInline init(demand: Subscribers.Demand = .none, pace: Pace = .matching) {
        earlyDemand = demand
        self.pace = pace
    }

    @inlinable var isOpen: Bool { state.load(ordering: .acquiring) == .open }
    @inlinable var isCancelled: Bool { state.load(ordering: .acquiring) == .cancelled }

    /// Takes the subscription and passes on the demand so far. A second or late one is cancelled.
    @usableFromInline func connect(_ newSubscription: any Subscription) {
        let demand: Subscribers.Demand? = lock.withLock {
            guard isOpen, subscription == nil else { return nil }
            subscription = newSubscription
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
            return subscription
        }
        connected?.request(demand)
    }

    @usableFromInline func cancel() {
        close(as: .cancelled).subscription?.cancel()
    }

    /// Notes that the upstream has completed. Returns false if the completion should be ignored.
    @usableFromInline func complete() -> Bool {
        close(as: .completed).wasOpen
    }

    /// Stops the upstream, whose values so far still count. Returns false if the link was closed already.
    @discardableResult
    @usableFromInline func hangUp() -> Bool {
        let (wasOpen, subscription) = close(as: .completed)
        subscription?.cancel()
        return wasOpen
    }

    @inline(__always)
    private func close(as newState: State) -> (wasOpen: Bool, subscription: (any Subscription)?) {
        lock.withLock {
            let wasOpen = isOpen
            if !isCancelled {
                state.store(newState, ordering: .releasing)
            }
            return (wasOpen, subscription.take())
        }
    }
}
