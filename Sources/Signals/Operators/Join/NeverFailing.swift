// `flatMap` and `switchToLatest` where one side never fails, and so takes the other's failure type.

extension Publisher {
    /// Turns each value into a publisher that never fails, and merges them.
    ///
    ///     download.flatMap { $0.lines.publisher }
    @inlinable public func flatMap<P: Publisher>(
        maxPublishers: Subscribers.Demand = .unlimited, _ transform: @escaping (Output) -> P
    ) -> Publishers.FlatMap<Publishers.SetFailureType<P, Failure>, Self> where P.Failure == Never {
        .init(upstream: self, maxPublishers: maxPublishers) { .init(upstream: transform($0)) }
    }
}

extension Publisher where Failure == Never {
    /// Turns each value into a publisher that may fail, and merges them.
    ///
    ///     $address.flatMap { download($0) }
    @inlinable public func flatMap<P: Publisher>(
        maxPublishers: Subscribers.Demand = .unlimited, _ transform: @escaping (Output) -> P
    ) -> Publishers.FlatMap<P, Publishers.SetFailureType<Self, P.Failure>> {
        .init(upstream: .init(upstream: self), maxPublishers: maxPublishers, transform: transform)
    }

    /// Turns each value into a publisher, and merges them, where nothing fails.
    ///
    ///     words.flatMap { $0.publisher }
    @inlinable public func flatMap<P: Publisher>(
        maxPublishers: Subscribers.Demand = .unlimited, _ transform: @escaping (Output) -> P
    ) -> Publishers.FlatMap<P, Self> where P.Failure == Never {
        .init(upstream: self, maxPublishers: maxPublishers, transform: transform)
    }
}

extension Publisher where Output: Publisher, Output.Failure == Never {
    /// Follows the newest of some publishers that never fail.
    ///
    ///     logins.map { $0.messages }.switchToLatest()
    @inlinable public func switchToLatest()
        -> Publishers.SwitchToLatest<
            Publishers.SetFailureType<Output, Failure>,
            Publishers.Map<Self, Publishers.SetFailureType<Output, Failure>>
        >
    {
        .init(upstream: map { .init(upstream: $0) })
    }
}

extension Publisher where Output: Publisher, Failure == Never {
    /// Follows the newest of some publishers that may fail.
    ///
    ///     $query.map { search($0) }.switchToLatest()
    @inlinable public func switchToLatest()
        -> Publishers.SwitchToLatest<Output, Publishers.SetFailureType<Self, Output.Failure>>
    {
        .init(upstream: .init(upstream: self))
    }
}

extension Publisher where Output: Publisher, Failure == Never, Output.Failure == Never {
    /// Follows the newest of some publishers, where nothing fails.
    ///
    ///     $user.map { $0.$name }.switchToLatest()
    @inlinable public func switchToLatest() -> Publishers.SwitchToLatest<Output, Self> {
        .init(upstream: self)
    }
}
