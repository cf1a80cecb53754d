extension Publisher {
    /// Sends a running total.
    ///
    ///     (1...3).publisher.scan(0, +)  // 1, 3, 6
    @inlinable public func scan<T>(_ initialResult: T, _ nextPartialResult: @escaping (T, Output) -> T)
        -> Publishers.Scan<Self, T>
    {
        .init(upstream: self, initialResult: initialResult, nextPartialResult: nextPartialResult)
    }

    /// Sends a running total, and fails if the closure throws.
    ///
    ///     payments.tryScan(balance) { try $0.withdrawing($1) }
    @inlinable public func tryScan<T>(
        _ initialResult: T, _ nextPartialResult: @escaping (T, Output) throws -> T
    ) -> Publishers.TryScan<Self, T> {
        .init(upstream: self, initialResult: initialResult, nextPartialResult: nextPartialResult)
    }
}

extension Publishers {
    /// The publisher that `scan(_:_:)` returns.
    public struct Scan<Upstream: Publisher, Output>: Publisher {
        /// The type of the failure.
        public typealias Failure = Upstream.Failure

        /// The publisher that this one subscribes to.
        public let upstream: Upstream
        /// The total to start from.
        public let initialResult: Output
        /// The closure that adds a value to the total.
        public let nextPartialResult: (Output, Upstream.Output) -> Output

        /// Creates the publisher.
        @inlinable public init(
            upstream: Upstream, initialResult: Output,
            nextPartialResult: @escaping (Output, Upstream.Output) -> Output
        ) {
            self.upstream = upstream
            self.initialResult = initialResult
            self.nextPartialResult = nextPartialResult
        }

        /// Attaches a subscriber.
        @inlinable public func receive(subscriber: some Subscriber<Output, Failure>) {
            upstream.stage(into: subscriber, from: initialResult) { [nextPartialResult] total, value in
                total = nextPartialResult(total, value)
                return .emit(total)
            }
        }
    }

    /// The publisher that `tryScan(_:_:)` returns.
    public struct TryScan<Upstream: Publisher, Output>: Publisher {
        /// The type of the failure.
        public typealias Failure = any Error

        /// The publisher that this one subscribes to.
        public let upstream: Upstream
        /// The total to start from.
        public let initialResult: Output
        /// The closure that adds a value to the total.
        public let nextPartialResult: (Output, Upstream.Output) throws -> Output

        /// Creates the publisher.
        @inlinable public init(
            upstream: Upstream, initialResult: Output,
            nextPartialResult: @escaping (Output, Upstream.Output) throws -> Output
        ) {
            self.upstream = upstream
            self.initialResult = initialResult
            self.nextPartialResult = nextPartialResult
        }

        /// Attaches a subscriber.
        @inlinable public func receive(subscriber: some Subscriber<Output, Failure>) {
            upstream.tryStage(into: subscriber, from: initialResult) { [nextPartialResult] total, value in
                total = try nextPartialResult(total, value)
                return .emit(total)
            }
        }
    }
}
