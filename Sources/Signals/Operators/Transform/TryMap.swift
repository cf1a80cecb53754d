extension Publisher {
    /// Transforms every value, and fails if the closure throws.
    ///
    ///     texts.tryMap { try parse($0) }
    @inlinable public func tryMap<T>(_ transform: @escaping (Output) throws -> T)
        -> Publishers.TryMap<Self, T>
    {
        .init(upstream: self, transform: transform)
    }

    /// Transforms every value, drops the results that are `nil`, and fails if the closure throws.
    ///
    ///     lines.tryCompactMap { $0.isEmpty ? nil : try parse($0) }
    @inlinable public func tryCompactMap<T>(_ transform: @escaping (Output) throws -> T?)
        -> Publishers.TryCompactMap<Self, T>
    {
        .init(upstream: self, transform: transform)
    }

    /// Passes on the values that a closure accepts, and fails if it throws.
    ///
    ///     paths.tryFilter { try isReadable($0) }
    @inlinable public func tryFilter(_ isIncluded: @escaping (Output) throws -> Bool)
        -> Publishers.TryFilter<Self>
    {
        .init(upstream: self, isIncluded: isIncluded)
    }
}

extension Publishers {
    /// The publisher that `tryMap(_:)` returns.
    public struct TryMap<Upstream: Publisher, Output>: Publisher {
        /// The type of the failure.
        public typealias Failure = any Error

        /// The publisher that this one subscribes to.
        public let upstream: Upstream
        /// The closure that is applied to each value.
        public let transform: (Upstream.Output) throws -> Output

        /// Creates the publisher.
        @inlinable public init(upstream: Upstream, transform: @escaping (Upstream.Output) throws -> Output) {
            self.upstream = upstream
            self.transform = transform
        }

        /// Attaches a subscriber.
        @inlinable public func receive(subscriber: some Subscriber<Output, Failure>) {
            upstream.tryStage(into: subscriber, from: ()) { [transform] in .emit(try transform($1)) }
        }
    }

    /// The publisher that `tryCompactMap(_:)` returns.
    public struct TryCompactMap<Upstream: Publisher, Output>: Publisher {
        /// The type of the failure.
        public typealias Failure = any Error

        /// The publisher that this one subscribes to.
        public let upstream: Upstream
        /// The closure that is applied to each value.
        public let transform: (Upstream.Output) throws -> Output?

        /// Creates the publisher.
        @inlinable public init(upstream: Upstream, transform: @escaping (Upstream.Output) throws -> Output?) {
            self.upstream = upstream
            self.transform = transform
        }

        /// Attaches a subscriber.
        @inlinable public func receive(subscriber: some Subscriber<Output, Failure>) {
            upstream.tryMap(transform).compactMap { $0 }.subscribe(subscriber)
        }
    }

    /// The publisher that `tryFilter(_:)` returns.
    public struct TryFilter<Upstream: Publisher>: Publisher {
        /// The type of the values.
        public typealias Output = Upstream.Output
        /// The type of the failure.
        public typealias Failure = any Error

        /// The publisher that this one subscribes to.
        public let upstream: Upstream
        /// The closure that says whether to pass a value on.
        public let isIncluded: (Upstream.Output) throws -> Bool

        /// Creates the publisher.
        @inlinable public init(upstream: Upstream, isIncluded: @escaping (Upstream.Output) throws -> Bool) {
            self.upstream = upstream
            self.isIncluded = isIncluded
        }

        /// Attaches a subscriber.
        @inlinable public func receive(subscriber: some Subscriber<Output, Failure>) {
            upstream.tryStage(into: subscriber, from: ()) { [isIncluded] in
                try isIncluded($1) ? .emit($1) : .skip
            }
        }
    }
}
