extension Publisher {
    /// Sends true as soon as a value comes, or false when this publisher finishes without it.
    ///
    ///     (1...3).publisher.contains(2)  // true
    @inlinable public func contains(_ output: Output) -> Publishers.Contains<Self> where Output: Equatable {
        .init(upstream: self, output: output)
    }

    /// Sends true as soon as a closure accepts a value, or false when this publisher finishes.
    ///
    ///     users.contains { $0.isAdmin }
    @inlinable public func contains(where predicate: @escaping (Output) -> Bool)
        -> Publishers.ContainsWhere<Self>
    {
        .init(upstream: self, predicate: predicate)
    }

    /// Like `contains(where:)`, and fails if the closure throws.
    ///
    ///     paths.tryContains { try isReadable($0) }
    @inlinable public func tryContains(where predicate: @escaping (Output) throws -> Bool)
        -> Publishers.TryContainsWhere<Self>
    {
        .init(upstream: self, predicate: predicate)
    }
}

extension Publishers {
    /// The publisher that `contains(_:)` returns.
    public struct Contains<Upstream: Publisher>: Publisher where Upstream.Output: Equatable {
        /// The type of the values.
        public typealias Output = Bool
        /// The type of the failure.
        public typealias Failure = Upstream.Failure

        /// The publisher that this one subscribes to.
        public let upstream: Upstream
        /// The value to look for.
        public let output: Upstream.Output

        /// Creates the publisher.
        @inlinable public init(upstream: Upstream, output: Upstream.Output) {
            self.upstream = upstream
            self.output = output
        }

        /// Attaches a subscriber.
        @inlinable public func receive(subscriber: some Subscriber<Output, Failure>) {
            upstream.contains { [output] in $0 == output }.subscribe(subscriber)
        }
    }

    /// The publisher that `contains(where:)` returns.
    public struct ContainsWhere<Upstream: Publisher>: Publisher {
        /// The type of the values.
        public typealias Output = Bool
        /// The type of the failure.
        public typealias Failure = Upstream.Failure

        /// The publisher that this one subscribes to.
        public let upstream: Upstream
        /// The closure that tests each value.
        public let predicate: (Upstream.Output) -> Bool

        /// Creates the publisher.
        @inlinable public init(upstream: Upstream, predicate: @escaping (Upstream.Output) -> Bool) {
            self.upstream = upstream
            self.predicate = predicate
        }

        /// Attaches a subscriber.
        @inlinable public func receive(subscriber: some Subscriber<Output, Failure>) {
            upstream.fold(into: subscriber, from: ()) { [predicate] in
                predicate($1) ? .emitAndFinish(true) : .skip
            } remainder: {
                false
            }
        }
    }

    /// The publisher that `tryContains(where:)` returns.
    public struct TryContainsWhere<Upstream: Publisher>: Publisher {
        /// The type of the values.
        public typealias Output = Bool
        /// The type of the failure.
        public typealias Failure = any Error

        /// The publisher that this one subscribes to.
        public let upstream: Upstream
        /// The closure that tests each value.
        public let predicate: (Upstream.Output) throws -> Bool

        /// Creates the publisher.
        @inlinable public init(upstream: Upstream, predicate: @escaping (Upstream.Output) throws -> Bool) {
            self.upstream = upstream
            self.predicate = predicate
        }

        /// Attaches a subscriber.
        @inlinable public func receive(subscriber: some Subscriber<Output, Failure>) {
            upstream.tryMap(predicate).contains(true).subscribe(subscriber)
        }
    }
}
