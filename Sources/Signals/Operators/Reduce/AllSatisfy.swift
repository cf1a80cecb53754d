extension Publisher {
    /// Sends false as soon as a closure refuses a value, or true when this publisher finishes.
    ///
    ///     (1...3).publisher.allSatisfy { $0 > 0 }  // true
    @inlinable public func allSatisfy(_ predicate: @escaping (Output) -> Bool) -> Publishers.AllSatisfy<Self>
    {
        .init(upstream: self, predicate: predicate)
    }

    /// Like `allSatisfy(_:)`, and fails if the closure throws.
    ///
    ///     paths.tryAllSatisfy { try isReadable($0) }
    @inlinable public func tryAllSatisfy(_ predicate: @escaping (Output) throws -> Bool)
        -> Publishers.TryAllSatisfy<Self>
    {
        .init(upstream: self, predicate: predicate)
    }
}

extension Publishers {
    /// The publisher that `allSatisfy(_:)` returns.
    public struct AllSatisfy<Upstream: Publisher>: Publisher {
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
            upstream.contains { [predicate] in !predicate($0) }.map { !$0 }.subscribe(subscriber)
        }
    }

    /// The publisher that `tryAllSatisfy(_:)` returns.
    public struct TryAllSatisfy<Upstream: Publisher>: Publisher {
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
            upstream.tryMap(predicate).allSatisfy { $0 }.subscribe(subscriber)
        }
    }
}
