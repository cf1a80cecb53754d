extension Publisher {
    /// Passes on values until a closure refuses one, then finishes.
    ///
    ///     (1...).publisher.prefix { $0 < 3 }  // 1, 2
    @inlinable public func prefix(while predicate: @escaping (Output) -> Bool) -> Publishers.PrefixWhile<Self>
    {
        .init(upstream: self, predicate: predicate)
    }

    /// Like `prefix(while:)`, and fails if the closure throws.
    ///
    ///     paths.tryPrefix { try isReadable($0) }
    @inlinable public func tryPrefix(while predicate: @escaping (Output) throws -> Bool)
        -> Publishers.TryPrefixWhile<Self>
    {
        .init(upstream: self, predicate: predicate)
    }
}

extension Publishers {
    /// The publisher that `prefix(while:)` returns.
    public struct PrefixWhile<Upstream: Publisher>: Publisher {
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
            upstream.stage(into: subscriber, from: ()) { [predicate] in predicate($1) ? .emit($1) : .finish }
        }
    }

    /// The publisher that `tryPrefix(while:)` returns.
    public struct TryPrefixWhile<Upstream: Publisher>: Publisher {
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
            upstream.tryStage(into: subscriber, from: ()) { [predicate] in
                try predicate($1) ? .emit($1) : .finish
            }
        }
    }
}
