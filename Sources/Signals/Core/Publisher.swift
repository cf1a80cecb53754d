/// A source of values over time, which ends at most once, by finishing or by failing.
public protocol Publisher<Output, Failure> {
    /// The type of the values.
    associatedtype Output
    /// The type of the failure, or `Never`.
    associatedtype Failure: Error

    /// Attaches a subscriber. Implement this; call `subscribe(_:)`.
    func receive<S: Subscriber>(subscriber: S) where S.Input == Output, S.Failure == Failure
}

extension Publisher {
    /// Attaches a subscriber, which gets a subscription and then the values that it asks for.
    @inlinable @inline(__always) public func subscribe<S: Subscriber>(_ subscriber: S)
    where S.Input == Output, S.Failure == Failure {
        receive(subscriber: subscriber)
    }
}

/// The namespace of the publishers that operators return.
public enum Publishers {}
