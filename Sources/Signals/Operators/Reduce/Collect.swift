extension Publisher {
    /// Sends all values as one array, once this publisher finishes.
    ///
    ///     (1...3).publisher.collect()  // [1, 2, 3]
    @inlinable public func collect() -> Publishers.Collect<Self> {
        .init(upstream: self)
    }

    /// Sends arrays of `count` values, and what is left when this publisher finishes.
    ///
    ///     (1...3).publisher.collect(2)  // [1, 2], [3]
    @inlinable public func collect(_ count: Int) -> Publishers.CollectByCount<Self> {
        .init(upstream: self, count: count)
    }
}

extension Publishers {
    /// The publisher that `collect()` returns.
    public struct Collect<Upstream: Publisher>: Publisher {
        /// The type of the values.
        public typealias Output = [Upstream.Output]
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
            upstream.accumulate(into: subscriber, from: []) { $0.append($1) }
        }
    }

    /// The publisher that `collect(_:)` returns.
    public struct CollectByCount<Upstream: Publisher>: Publisher {
        /// The type of the values.
        public typealias Output = [Upstream.Output]
        /// The type of the failure.
        public typealias Failure = Upstream.Failure

        /// The publisher that this one subscribes to.
        public let upstream: Upstream
        /// How many values make an array.
        public let count: Int

        /// Creates the publisher.
        @inlinable public init(upstream: Upstream, count: Int) {
            self.upstream = upstream
            self.count = count
        }

        /// Attaches a subscriber.
        @inlinable public func receive(subscriber: some Subscriber<Output, Failure>) {
            precondition(count > 0, "collect needs a count above zero.")
            upstream.fold(into: subscriber, at: .multiple(count), from: Output()) { [count] batch, value in
                if batch.isEmpty { batch.reserveCapacity(Swift.min(count, 256)) }
                batch.append(value)
                return batch.count < count ? .skip : .emit(exchange(&batch, with: []))
            } remainder: {
                $0.isEmpty ? nil : $0
            }
        }
    }
}
