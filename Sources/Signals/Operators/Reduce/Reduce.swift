extension Publisher {
    /// Sends the total of all values, once this publisher finishes.
    ///
    ///     (1...3).publisher.reduce(0, +)  // 6
    @inlinable public func reduce<T>(_ initialResult: T, _ nextPartialResult: @escaping (T, Output) -> T)
        -> Publishers.Reduce<Self, T>
    {
        .init(upstream: self, initial: initialResult, nextPartialResult: nextPartialResult)
    }

    /// Like `reduce(_:_:)`, and fails if the closure throws.
    ///
    ///     payments.tryReduce(balance) { try $0.withdrawing($1) }
    @inlinable public func tryReduce<T>(
        _ initialResult: T, _ nextPartialResult: @escaping (T, Output) throws -> T
    ) -> Publishers.TryReduce<Self, T> {
        .init(upstream: self, initial: initialResult, nextPartialResult: nextPartialResult)
    }

    /// Sends the number of values, once this publisher finishes.
    ///
    ///     "abc".publisher.count()  // 3
    @inlinable public func count() -> Publishers.Count<Self> {
        .init(upstream: self)
    }

    /// Drops every value, and passes on the completion.
    ///
    ///     upload.ignoreOutput()
    @inlinable public func ignoreOutput() -> Publishers.IgnoreOutput<Self> {
        .init(upstream: self)
    }
}

extension Publishers {
    /// The publisher that `reduce(_:_:)` returns.
    public struct Reduce<Upstream: Publisher, Output>: Publisher {
        /// The type of the failure.
        public typealias Failure = Upstream.Failure

        /// The publisher that this one subscribes to.
        public let upstream: Upstream
        /// The total to start from.
        public let initial: Output
        /// The closure that adds a value to the total.
        public let nextPartialResult: (Output, Upstream.Output) -> Output

        /// Creates the publisher.
        @inlinable public init(
            upstream: Upstream, initial: Output,
            nextPartialResult: @escaping (Output, Upstream.Output) -> Output
        ) {
            self.upstream = upstream
            self.initial = initial
            self.nextPartialResult = nextPartialResult
        }

        /// Attaches a subscriber.
        @inlinable public func receive(subscriber: some Subscriber<Output, Failure>) {
            upstream.accumulate(into: subscriber, from: initial) { [nextPartialResult] in
                $0 = nextPartialResult($0, $1)
            }
        }
    }

    /// The publisher that `tryReduce(_:_:)` returns.
    public struct TryReduce<Upstream: Publisher, Output>: Publisher {
        /// The type of the failure.
        public typealias Failure = any Error

        /// The publisher that this one subscribes to.
        public let upstream: Upstream
        /// The total to start from.
        public let initial: Output
        /// The closure that adds a value to the total.
        public let nextPartialResult: (Output, Upstream.Output) throws -> Output

        /// Creates the publisher.
        @inlinable public init(
            upstream: Upstream, initial: Output,
            nextPartialResult: @escaping (Output, Upstream.Output) throws -> Output
        ) {
            self.upstream = upstream
            self.initial = initial
            self.nextPartialResult = nextPartialResult
        }

        /// Attaches a subscriber.
        @inlinable public func receive(subscriber: some Subscriber<Output, Failure>) {
            upstream.tryScan(initial, nextPartialResult).reduce(initial) { $1 }.subscribe(subscriber)
        }
    }

    /// The publisher that `count()` returns.
    public struct Count<Upstream: Publisher>: Publisher {
        /// The type of the values.
        public typealias Output = Int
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
            upstream.accumulate(into: subscriber, from: 0) { count, _ in count += 1 }
        }
    }

    /// The publisher that `ignoreOutput()` returns.
    public struct IgnoreOutput<Upstream: Publisher>: Publisher {
        /// The type of the values.
        public typealias Output = Never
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
            upstream.fold(into: subscriber, from: (), rule: { _, _ in .skip }, remainder: { nil })
        }
    }
}
