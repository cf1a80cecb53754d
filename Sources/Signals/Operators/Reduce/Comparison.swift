extension Publisher {
    /// Sends the least value, once this publisher finishes.
    ///
    ///     [2, 1, 3].publisher.min()  // 1
    @inlinable public func min() -> Publishers.Comparison<Self> where Output: Comparable {
        min { $0 < $1 }
    }

    /// Sends the greatest value, once this publisher finishes.
    ///
    ///     [2, 3, 1].publisher.max()  // 3
    @inlinable public func max() -> Publishers.Comparison<Self> where Output: Comparable {
        max { $0 < $1 }
    }

    /// Sends the first of the least values by an order, once this publisher finishes.
    ///
    ///     users.min { $0.age < $1.age }
    @inlinable public func min(by areInIncreasingOrder: @escaping (Output, Output) -> Bool)
        -> Publishers.Comparison<Self>
    {
        max { areInIncreasingOrder($1, $0) }
    }

    /// Sends the first of the greatest values by an order, once this publisher finishes.
    ///
    ///     users.max { $0.age < $1.age }
    @inlinable public func max(by areInIncreasingOrder: @escaping (Output, Output) -> Bool)
        -> Publishers.Comparison<Self>
    {
        .init(upstream: self, areInIncreasingOrder: areInIncreasingOrder)
    }

    /// Like `min(by:)`, and fails if the closure throws.
    ///
    ///     files.tryMin { try $0.size() < $1.size() }
    @inlinable public func tryMin(by areInIncreasingOrder: @escaping (Output, Output) throws -> Bool)
        -> Publishers.TryComparison<Self>
    {
        tryMax { try areInIncreasingOrder($1, $0) }
    }

    /// Like `max(by:)`, and fails if the closure throws.
    ///
    ///     files.tryMax { try $0.size() < $1.size() }
    @inlinable public func tryMax(by areInIncreasingOrder: @escaping (Output, Output) throws -> Bool)
        -> Publishers.TryComparison<Self>
    {
        .init(upstream: self, areInIncreasingOrder: areInIncreasingOrder)
    }
}

extension Publishers {
    /// Sends the greatest value by an order.
    public struct Comparison<Upstream: Publisher>: Publisher {
        /// The type of the values.
        public typealias Output = Upstream.Output
        /// The type of the failure.
        public typealias Failure = Upstream.Failure

        /// The publisher that this one subscribes to.
        public let upstream: Upstream
        /// The order.
        public let areInIncreasingOrder: (Output, Output) -> Bool

        /// Creates the publisher.
        @inlinable public init(upstream: Upstream, areInIncreasingOrder: @escaping (Output, Output) -> Bool) {
            self.upstream = upstream
            self.areInIncreasingOrder = areInIncreasingOrder
        }

        /// Attaches a subscriber.
        @inlinable public func receive(subscriber: some Subscriber<Output, Failure>) {
            upstream.removeDuplicates { [areInIncreasingOrder] in !areInIncreasingOrder($0, $1) }.last()
                .subscribe(subscriber)
        }
    }

    /// Sends the greatest value by an order that may throw.
    public struct TryComparison<Upstream: Publisher>: Publisher {
        /// The type of the values.
        public typealias Output = Upstream.Output
        /// The type of the failure.
        public typealias Failure = any Error

        /// The publisher that this one subscribes to.
        public let upstream: Upstream
        /// The order.
        public let areInIncreasingOrder: (Output, Output) throws -> Bool

        /// Creates the publisher.
        @inlinable public init(
            upstream: Upstream, areInIncreasingOrder: @escaping (Output, Output) throws -> Bool
        ) {
            self.upstream = upstream
            self.areInIncreasingOrder = areInIncreasingOrder
        }

        /// Attaches a subscriber.
        @inlinable public func receive(subscriber: some Subscriber<Output, Failure>) {
            upstream.tryRemoveDuplicates { [areInIncreasingOrder] in try !areInIncreasingOrder($0, $1) }
                .last().subscribe(subscriber)
        }
    }
}
