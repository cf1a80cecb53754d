/// The downstream end of a source or an operator. It keeps the contract towards the subscriber: calls never
/// overlap, a value waits for demand, and the completion waits for the values.
///
/// `send` and `finish` take the gate. `deliver` and `complete` are for code that is in it already.
@usableFromInline final class Outlet<Downstream: Subscriber>: @unchecked Sendable {
    @usableFromInline typealias Completion = Subscribers.Completion<Downstream.Failure>

    @usableFromInline let downstream: Downstream
    @usableFromInline let valve = Valve()
    @exclusivity(unchecked) @usableFromInline var waiting = Queue<(value: Downstream.Input, sender: Link?)>()
    @exclusivity(unchecked) @usableFromInline var ending: Completion?

    /// Hands the subscriber its subscription. Nothing can deliver yet, so the gate is not needed.
    @inlinable init(_ downstream: Downstream) {
        self.downstream = downstream
        downstream.receive(subscription: valve)
    }

    /// Whether a value would be delivered at once.
    @inlinable var hasDemand: Bool { valve.demand.outstanding > 0 }

    /// Delivers a value. One from a `sender` is dropped if the sender has been cancelled meanwhile.
    @inlinable @inline(__always) func send(
        _ value: Downstream.Input, from sender: Link? = nil, keeping limit: Int = .max
    ) {
        guard valve.enter() else {
            return enqueue(value, from: sender, keeping: limit)
        }
        deliver(value, from: sender, keeping: limit)
        valve.leave()
    }

    /// Kept out of line: it is rare, and Swift 6.3 crashes on inlining its closure into generic code.
    @inlinable @inline(never) func enqueue(_ value: Downstream.Input, from sender: Link?, keeping limit: Int)
    {
        valve.enqueue { self.deliver(value, from: sender, keeping: limit) }
    }

    @inlinable func finish(_ completion: Completion = .finished) {
        guard valve.enter() else { return valve.enqueue { self.complete(completion) } }
        complete(completion)
        valve.leave()
    }

    /// Delivers a value or keeps it for later demand, dropping the oldest if more than `limit` would wait.
    @inlinable @inline(__always) func deliver(
        _ value: Downstream.Input, from sender: Link? = nil, keeping limit: Int = .max
    ) {
        guard ending == nil, sender?.isCancelled != true else { return }
        if waiting.isEmpty && valve.demand.take() {
            pass(value, from: sender)
        } else {
            keep(value, from: sender, limit: limit)
        }
    }

    @inlinable func complete(_ completion: Completion = .finished) {
        guard ending == nil else { return }
        ending = completion
        if !waiting.isEmpty {
            valve.stopUpstreams()
        }
        flush()
    }

    @inlinable @inline(__always) func pass(_ value: Downstream.Input, from sender: Link?) {
        let more = downstream.receive(value)
        if more > 0 {
            valve.request(more)
        }
        if valve.demand.outstanding != .unlimited, let sender, case .sharing = sender.pace {
            sender.request(.max(1))
        }
    }

    @inlinable func keep(_ value: Downstream.Input, from sender: Link?, limit: Int) {
        guard limit > 0, !valve.demand.isClosed else { return }
        let isFirst = waiting.isEmpty
        if waiting.count == limit {
            _ = waiting.popFirst()
        }
        waiting.append((value, sender))
        if isFirst {
            valve.whenDemanded { self.flush() }
        }
    }

    @inlinable func flush() {
        while !waiting.isEmpty, valve.demand.take(), let (value, sender) = waiting.popFirst() {
            pass(value, from: sender)
        }
        if !waiting.isEmpty {
            valve.whenDemanded { self.flush() }
        } else if let ending, valve.close() {
            downstream.receive(completion: ending)
        }
    }
}
