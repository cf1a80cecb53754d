extension Publisher {
    /// Drops a value that equals the one passed on before it.
    ///
    ///     [1, 1, 2, 1].publisher.removeDuplicates()  // 1, 2, 1
    @inlinable public func removeDuplicates() -> Publishers.RemoveDuplicates<Self> where Output: Equatable {
        removeDuplicates { $0 == $1 }
    }

    /// Drops a value that a closure finds the same as the one passed on before it.
    ///
    ///     users.removeDuplicates { $0.id == $1.id }
    @inlinable public func removeDuplicates(by predicate: @escaping (Output, Output) -> Bool)
        -> Publishers.RemoveDuplicates<Self>
    {
        .init(upstream: self, predicate: predicate)
    }

    /// Like `removeDuplicates(by:)`, and fails if the closure throws.
    ///
    ///     files.tryRemoveDuplicates { try $0.checksum() == $1.checksum() }
    @inlinable public func tryRemoveDuplicates(by predicate: @escaping (Output, Output) throws -> Bool)
        -> Publishers.TryRemoveDuplicates<Self>
    {
        .init(upstream: self, predicate: predicate)
    }
}

extension Publishers {
    /// The publisher that `removeDuplicates(by:)` returns.
    public struct RemoveDuplicates<Upstream: Publisher>: Publisher {
        /// The type of the values.
        public typealias Output = Upstream.Output
        /// The type of the failure.
        public typealias Failure = Upstream.Failure

        /// The publisher that this one subscribes to.
        public let upstream: Upstream
        /// The closure that says whether two values are the same.
        public let predicate: (Output, Output) -> Bool

        /// Creates the publisher.
        @inlinable public init(upstream: Upstream, predicate: @escaping (Output, Output) -> Bool) {
            self.upstream = upstream
            self.predicate = predicate
        }

        /// Attaches a subscriber.
        @inlinable public func receive(subscriber: some Subscriber<Output, Failure>) {
            upstream.stage(into: subscriber, from: Output?.none) { [predicate] in
                .unlessRepeated($1, after: &$0, by: predicate)
            }
        }
    }

    /// The publisher that `tryRemoveDuplicates(by:)` returns.
    public struct TryRemoveDuplicates<Upstream: Publisher>: Publisher {
        /// The type of the values.
        public typealias Output = Upstream.Output
        /// The type of the failure.
        public typealias Failure = any Error

        /// The publisher that this one subscribes to.
        public let upstream: Upstream
        /// The closure that says whether two values are the same.
        public let predicate: (Output, Output) throws -> Bool

        /// Creates the publisher.
        @inlinable public init(upstream: Upstream, predicate: @escaping (Output, Output) throws -> Bool) {
            self.upstream = upstream
            self.predicate = predicate
        }

        /// Attaches a subscriber.
        @inlinable public func receive(subscriber: some Subscriber<Output, Failure>) {
            upstream.tryStage(into: subscriber, from: Output?.none) { [predicate] in
                try .unlessRepeated($1, after: &$0, by: predicate)
            }
        }
    }
}

extension Step {
    @inlinable static func unlessRepeated(
        _ value: Output, after last: inout Output?, by isSame: (Output, Output) throws -> Bool
    ) rethrows -> Step {
        if let last, try isSame(last, value) { return .skip }
        last = value
        return .emit(value)
    }
}
