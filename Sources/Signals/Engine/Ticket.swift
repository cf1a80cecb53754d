/// The subscription that a `Broadcast` hands out. Once closed, it holds nothing.
@usableFromInline final class Ticket: Subscription, @unchecked Sendable {
    @usableFromInline let demand = DemandCounter()
    /// Tells the broadcast of a cancel and, if it `wantsRequests`, that demand has risen from zero.
    @exclusivity(unchecked) @usableFromInline var onChange: (() -> Void)?
    private let wantsRequests: Bool
    private let lock = BriefLock()

    @usableFromInline init(wantsRequests: Bool) {
        self.wantsRequests = wantsRequests
    }

    @usableFromInline func request(_ more: Subscribers.Demand) {
        guard more > 0, demand.add(more) == .max(0), wantsRequests else { return }
        lock.withLock { onChange }?()
    }

    @usableFromInline func cancel() {
        guard demand.close() else { return }
        lock.withLock { onChange.take() }?()
    }

    /// Ends the subscription from the broadcast's side. Returns false if it had been cancelled.
    @usableFromInline func close() -> Bool {
        guard demand.close() else { return false }
        _ = lock.withLock { onChange.take() }
        return true
    }
}
