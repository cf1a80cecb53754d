extension Publisher {
    /// Sends the first value, then finishes.
    ///
    ///     (1...3).publisher.first()  // 1
    @inlinable public func first() -> Publishers.First<Self> {
        .init(upstream: self)
    }
}

extension Publishers {
    /// The publisher that `first()` returns.
    public struct First<Upstream: Publisher>: Publisher {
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
            upstream.fold(into: subscriber, from: (), rule: { .emitAndFinish($1) }, remainder: { nil })
        }
    }
}
