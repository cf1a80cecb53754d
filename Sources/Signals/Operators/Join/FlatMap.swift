extension Publisher {
    /// Turns each value into a publisher and merges them, running at most `maxPublishers` at a time.
    ///
    ///     addresses.flatMap(maxPublishers: .max(4)) { download($0) }
    @inlinable public func flatMap<P: Publisher>(
        maxPublishers: Subscribers.Demand = .unlimited, _ transform: @escaping (Output) -> P
    ) -> Publishers.FlatMap<P, Self> where P.Failure == Failure {
        .init(upstream: self, maxPublishers: maxPublishers, transform: transform)
    }
}

extension Publishers {
    /// The publisher that `flatMap(maxPublishers:_:)` returns.
    public struct FlatMap<NewPublisher: Publisher, Upstream: Publisher>: Publisher
    where NewPublisher.Failure == Upstream.Failure {
        /// The type of the values.
        public typealias Output = NewPublisher.Output
        /// The type of the failure.
        public typealias Failure = Upstream.Failure

        /// The publisher that this one subscribes to.
        public let upstream: Upstream
        /// How many inner publishers may run at a time.
        public let maxPublishers: Subscribers.Demand
        /// The closure that is applied to each value.
        public let transform: (Upstream.Output) -> NewPublisher

        /// Creates the publisher.
        @inlinable public init(
            upstream: Upstream, maxPublishers: Subscribers.Demand,
            transform: @escaping (Upstream.Output) -> NewPublisher
        ) {
            self.upstream = upstream
            self.maxPublishers = maxPublishers
            self.transform = transform
        }

        /// Attaches a subscriber.
        @inlinable public func receive(subscriber: some Subscriber<Output, Failure>) {
            let outlet = Outlet(subscriber)
            let outer = outlet.valve.addLink(.opening(maxPublishers))
            let isLimited = maxPublishers != .unlimited
            outlet.listen(to: upstream, through: outer) { [transform] value in
                let inner = outlet.valve.addLink(.sharing)
                guard isLimited else { return outlet.merge(transform(value), through: inner) }
                outlet.listen(to: transform(value), through: inner) {
                    outlet.send($0, from: inner)
                } completion: { completion in
                    outlet.retire(inner, with: completion)
                    outlet.valve.whenDemanded { outer.request(.max(1)) }
                }
            } completion: {
                outlet.retire(outer, with: $0)
            }
        }
    }
}
