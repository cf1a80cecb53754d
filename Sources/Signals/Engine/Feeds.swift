/// The subscriptions that feed a subject or a `@Published` property. They end when it is freed.
@usableFromInline final class Feeds: @unchecked Sendable {
    private let lock = BriefLock()
    private var subscriptions: [any Subscription] = []
    private var hasOpened: Bool

    /// Feeds that are not open are asked for nothing until `open()`.
    @usableFromInline init(isOpen: Bool = true) {
        hasOpened = isOpen
    }

    @usableFromInline var isOpen: Bool { lock.withLock { hasOpened } }

    deinit {
        for subscription in subscriptions {
            subscription.cancel()
        }
    }

    /// Keeps a subscription, and asks it for everything if the feeds are open.
    func add(_ subscription: any Subscription) {
        let isOpen = lock.withLock {
            // Sweeping only when the array is full keeps the cost of each addition constant.
            if subscriptions.count == subscriptions.capacity {
                subscriptions.removeAll { ($0 as? Link)?.isOpen == false }
                subscriptions.reserveCapacity(2 * subscriptions.count)
            }
            subscriptions.append(subscription)
            return hasOpened
        }
        if isOpen { subscription.request(.unlimited) }
    }

    @usableFromInline func open() {
        let waiting = lock.withLock { exchange(&hasOpened, with: true) ? [] : subscriptions }
        for subscription in waiting {
            subscription.request(.unlimited)
        }
    }
}
