/// The subscriptions that feed a subject or a `@Published` property. They end when it is freed.
@usableFromInline final class Feeds: Sendable {
    private let subscriptions = Guarded<[CombineIdentifier: any Subscription]>([:])

    @usableFromInline init() {}

    deinit {
        for subscription in subscriptions.current.values {
            subscription.cancel()
        }
    }

    func add(_ subscription: any Subscription) {
        let identifier = subscription.combineIdentifier
        _ = subscriptions.withLock { $0.updateValue(subscription, forKey: identifier) }
    }

    func remove(_ link: Link) {
        _ = subscriptions.withLock { $0.removeValue(forKey: link.combineIdentifier) }
    }
}
