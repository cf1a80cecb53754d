extension Publisher {
    /// Drops the first `count` values.
    ///
    ///     (1...3).publisher.dropFirst()  // 2, 3
    @inlinable public func dropFirst(_ count: Int = 1) -> Publishers.Drop<Self> {
        .init(upstream: self, count: count)
    }

    /// Drops values until a closure refuses one.
    ///
    ///     [1, 2, 1].publisher.drop { $0 < 2 }  // 2, 1
    @inlinable public func drop(while predicate: @escaping (Output) -> Bool) -> Publishers.DropWhile<Self> {
        .init(upstream: self, predicate: predicate)
    }

    /// Like `drop(while:)`, and fails if the closure throws.
    ///
    ///     lines.tryDrop { try isHeader($0) }
    @inlinable public func tryDrop(while predicate: @escaping (Output) throws -> Bool)
        -> Publishers.TryDropWhile<Self>
    {
        .init(upstream: self, predicate: predicate)
    }
}

extension Publishers {
    /// The publisher that `dropFirst(_:)` returns.
    public struct Drop<Upstream: Publisher>: Publisher {
        /// The type of the values.
        public typealias Output = Upstream.Output
        /// The type of the failure.
        public typealias Failure = Upstream.Failure

        /// The publisher that this one subscribes to.
        public let upstream: Upstream
        /// How many values to drop.
        public let count: Int

        /// Creates the publisher.
        @inlinable public init(upstream: Upstream, count: Int) {
            self.upstream = upstream
            self.count = count
        }

        /// Attaches a subscriber.
        @inlinable public func receive(subscriber: some Subscriber<Output, Failure>) {
            upstream.output(in: count...).subscribe(subscriber)
        }
    }

    /// The publisher that `drop(while:)` returns.
    public struct DropWhile<Upstream: Publisher>: Publisher {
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
            upstream.stage(into: subscriber, from: true) { [predicate] in
                .dropping($1, if: &$0, while: predicate)
            }
        }
    }

    /// The publisher that `tryDrop(while:)` returns.
    public struct TryDropWhile<Upstream: Publisher>: Publisher {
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
            upstream.tryStage(into: subscriber, from: true) { [predicate] in
                try .dropping($1, if: &$0, while: predicate)
            }
        }
    }
}

extension Step {
    @inlinable static func dropping(
        _ value: Output, if isDropping: inout Bool, while predicate: (Output) throws -> Bool
    ) rethrows -> Step {
        isDropping = try isDropping && predicate(value)
        return isDropping ? .skip : .emit(value)
    }
}
