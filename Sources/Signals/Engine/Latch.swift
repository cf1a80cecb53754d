import Synchronization

/// The subscription of a publisher that has one value: all that matters is whether it has been asked.
@usableFromInline final class Latch: Subscription, @unchecked Sendable {
    @usableFromInline enum State: UInt8, AtomicRepresentable {
        case idle, waiting, asked, cancelled
    }

    @usableFromInline let state = Atomic(State.idle)
    /// Belongs to whoever moves the state out of `waiting`.
    @exclusivity(unchecked) private var work: (() -> Void)?

    @inlinable init() {}

    @inlinable @inline(__always) var isAsked: Bool { state.load(ordering: .acquiring) == .asked }

    /// Sends one value and finishes. Most subscribers ask at once, and for those no closure is made.
    @inlinable static func send<Downstream: Subscriber>(
        _ value: Downstream.Input, to subscriber: Downstream
    ) {
        let latch = Latch()
        subscriber.receive(subscription: latch)
        guard latch.isAsked else { return latch.hold(value, for: subscriber) }
        latch.pass(value, to: subscriber)
    }

    /// Out of line for the same reason as `Outlet.enqueue`.
    @inlinable @inline(never) func hold<Downstream: Subscriber>(
        _ value: Downstream.Input, for subscriber: Downstream
    ) {
        whenAsked { self.pass(value, to: subscriber) }
    }

    @inlinable func pass<Downstream: Subscriber>(_ value: Downstream.Input, to subscriber: Downstream) {
        _ = subscriber.receive(value)
        if isAsked { subscriber.receive(completion: .finished) }
    }

    @usableFromInline func request(_ demand: Subscribers.Demand) {
        guard demand > 0, !move(from: .idle, to: .asked), move(from: .waiting, to: .asked) else { return }
        work.take()?()
    }

    @usableFromInline func cancel() {
        if state.exchange(.cancelled, ordering: .acquiringAndReleasing) == .waiting { work = nil }
    }

    @usableFromInline func whenAsked(_ newWork: @escaping () -> Void) {
        work = newWork
        guard !move(from: .idle, to: .waiting) else { return }
        work = nil
        if isAsked { newWork() }
    }

    private func move(from old: State, to new: State) -> Bool {
        state.compareExchange(expected: old, desired: new, ordering: .acquiringAndReleasing).exchanged
    }
}
