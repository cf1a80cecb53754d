/// A subscriber's place in a `Broadcast`, and the subscription that it is handed. Once closed and off the
/// list, it holds nothing.
@usableFromInline final class Seat<Output, Failure: Error>: Subscription, @unchecked Sendable {
    /// The list owns the seat and its receiver through unbalanced retains, so a delivery counts no references.
    @usableFromInline let receiver: Unmanaged<Receiver<Output, Failure>>
    @exclusivity(unchecked) @usableFromInline var next: Unmanaged<Seat>?
    @exclusivity(unchecked) @usableFromInline var previous: Unmanaged<Seat>?

    @usableFromInline let demand = DemandCounter()
    /// Tells the broadcast of a cancel and, if it `wantsRequests`, that demand has risen from zero.
    @exclusivity(unchecked) @usableFromInline var onChange: ((Seat) -> Void)?
    @usableFromInline let wantsRequests: Bool
    @usableFromInline let lock = BriefLock()
    /// Whether the subscriber has yet to see the latest value.
    @exclusivity(unchecked) @usableFromInline var isBehind = true

    @inlinable init(_ receiver: Receiver<Output, Failure>, wantsRequests: Bool) {
        self.receiver = .passUnretained(receiver)
        self.wantsRequests = wantsRequests
    }

    /// Call in the broadcast's gate. A seat that has left the list has no demand.
    @inlinable @inline(__always) func offer(_ value: Output) {
        isBehind = !demand.take()
        if !isBehind { demand.add(receiver._withUnsafeGuaranteedRef { $0.receive(value) }) }
    }

    @usableFromInline func request(_ more: Subscribers.Demand) {
        guard more > 0, demand.add(more) == .max(0), wantsRequests else { return }
        lock.withLock { onChange }?(self)
    }

    @usableFromInline func cancel() {
        guard demand.close() else { return }
        takeOnChange()?(self)
    }

    /// Ends the subscription from the broadcast's side. Returns false if it had been cancelled.
    @usableFromInline func close() -> Bool {
        guard demand.close() else { return false }
        _ = takeOnChange()
        return true
    }

    /// Spelt out, as `take()` is slow in a generic class that is not specialised.
    private func takeOnChange() -> ((Seat) -> Void)? {
        lock.withLock {
            defer { onChange = nil }
            return onChange
        }
    }
}
