/// The subscriptions that feed a subject or a `@Published` property. They end when it is freed.
@usableFromInline final class Feeds: @unchecked Sendable {
    private let lock = BriefLock()
    private var subscriptions: [any Subscription] = []

    @usableFromInline init() {}

    deinit {
        for subscription in subscriptions {
            subscription.cancel()
        }
    }

    func add(_ subscription: any Subscription) {
        lock.withLock {
            // Sweeping only when the array is full keeps the cost of each addition constant.
            if subscriptions.count == subscriptions.capacity {
                subscriptions.removeAll { ($0 as? Link)?.isOpen == false }
                subscriptions.reserveCapacity(2 * subscriptions.count)
            }
            subscriptions.append(subscription)
        }
    }
}
