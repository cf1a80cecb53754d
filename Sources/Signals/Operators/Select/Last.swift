extension Publisher {
    /// Sends the last value, once this publisher finishes.
    ///
    ///     (1...3).publisher.last()  // 3
    @inlinable public func last() -> Publishers.Last<Self> {
        .init(upstream: self)
    }

    /// Sends the last value that a closure accepts, once this publisher finishes.
    ///
    ///     (1...3).publisher.last { $0 < 3 }  // 2
    @inlinable public func last(where predicate: @escaping (Output) -> Bool) -> Publishers.LastWhere<Self> {
        .init(upstream: self, predicate: predicate)
    }

    /// Like `last(where:)`, and fails if the closure throws.
    ///
    ///     paths.tryLast { try isReadable($0) }
    @inlinable public func tryLast(where predicate: @escaping (Output) throws -> Bool)
        -> Publishers.TryLastWhere<Self>
    {
        .init(upstream: self, predicate: predicate)
    }
}

extension Publishers {
    /// The publisher that `last()` returns.
    public struct Last<Upstream: Publisher>: Publisher {
        /// The type of the values.
        public typealias Output = Upstream.Output
        /// The type of the failure.
        public typealias Failure = Upstream.Failure

        /// The publisher that this one subscribes to.
        public let upstream: Upstream

        /// Creates the publisher.
        @inlinable public init(upstream: Upstream) {
            self.upstream = upstream
        }

        /// Attaches a subscriber.
        @inlinable public func receive(subscriber: some Subscriber<Output, Failure>) {
            upstream.fold(into: subscriber, from: Output?.none) { last, value in
                last = value
                return .skip
            } remainder: {
                $0
            }
        }
    }

    /// The publisher that `last(where:)` returns.
    public struct LastWhere<Upstream: Publisher>: Publisher {
        /// The type of the values.
        public typealias Output = Upstream.Output
        /// The type of the failure.
        public typealias Failure = Upstream.Failure

        /// The publisher that this one subscribes to.
        public let upstream: Upstream
        /// The closure that tests each value.
        public let predicate: (Output) -> Bool

        /// Creates the publisher.
        @inlinable public init(upstream: Upstream, predicate: @escaping (Output) -> Bool) {
            self.upstream = upstream
            self.predicate = predicate
        }

        /// Attaches a subscriber.
        @inlinable public func receive(subscriber: some Subscriber<Output, Failure>) {
            upstream.filter(predicate).last().subscribe(subscriber)
        }
    }

    /// The publisher that `tryLast(where:)` returns.
    public struct TryLastWhere<Upstream: Publisher>: Publisher {
        /// The type of the values.
        public typealias Output = Upstream.Output
        /// The type of the failure.
        public typealias Failure = any Error

        /// The publisher that this one subscribes to.
        public let upstream: Upstream
        /// The closure that tests each value.
        public let predicate: (Output) throws -> Bool

        /// Creates the publisher.
        @inlinable public init(upstream: Upstream, predicate: @escaping (Output) throws -> Bool) {
            self.upstream = upstream
            self.predicate = predicate
        }

        /// Attaches a subscriber.
        @inlinable public func receive(subscriber: some Subscriber<Output, Failure>) {
            upstream.tryFilter(predicate).last().subscribe(subscriber)
        }
    }
}
