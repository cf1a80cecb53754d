/// A subscriber's connection to a publisher. Both of its methods are safe from any thread.
public protocol Subscription: Cancellable, CustomCombineIdentifierConvertible {
    /// Adds to the number of values that the publisher may send.
    func request(_ demand: Subscribers.Demand)
}

/// The namespace of ready-made subscriptions.
public enum Subscriptions {
    /// A subscription that ignores requests and cancellation, for a publisher that ends at once.
    public static var empty: any Subscription { EmptySubscription() }

    private struct EmptySubscription: Subscription {
        static let identifier = CombineIdentifier()
        var combineIdentifier: CombineIdentifier { Self.identifier }

        func request(_ demand: Subscribers.Demand) {}
        func cancel() {}
    }
}
