extension Publisher {
    /// Transforms the failure.
    ///
    ///     download.mapError { AppError.network($0) }
    @inlinable public func mapError<E: Error>(_ transform: @escaping (Failure) -> E)
        -> Publishers.MapError<Self, E>
    {
        .init(upstream: self, transform: transform)
    }

    /// Traps if this publisher fails, and so never does.
    ///
    ///     settings.assertNoFailure("the bundled settings")
    @inlinable public func assertNoFailure(
        _ prefix: String = "", file: StaticString = #file, line: UInt = #line
    ) -> Publishers.AssertNoFailure<Self> {
        .init(upstream: self, prefix: prefix, file: file, line: line)
    }

    /// The first step of every `try` operator.
    @inlinable var failingWithAnyError: Publishers.MapError<Self, any Error> { mapError { $0 } }
}

extension Publisher where Failure == Never {
    /// Gives a publisher that never fails a failure type, so that it can be joined with one that may.
    ///
    ///     Just(1).setFailureType(to: AppError.self).merge(with: download)
    @inlinable public func setFailureType<E: Error>(to failureType: E.Type)
        -> Publishers.SetFailureType<Self, E>
    {
        .init(upstream: self)
    }
}

extension Publishers {
    /// The publisher that `mapError(_:)` returns.
    public struct MapError<Upstream: Publisher, Failure: Error>: Publisher {
        /// The type of the values.
        public typealias Output = Upstream.Output

        /// The publisher that this one subscribes to.
        public let upstream: Upstream
        /// The closure that is applied to the failure.
        public let transform: (Upstream.Failure) -> Failure

        /// Creates the publisher.
        @inlinable public init(upstream: Upstream, transform: @escaping (Upstream.Failure) -> Failure) {
            self.upstream = upstream
            self.transform = transform
        }

        /// Attaches a subscriber.
        @inlinable public func receive(subscriber: some Subscriber<Output, Failure>) {
            upstream.subscribe(MapErrorRelay(downstream: subscriber, transform: transform))
        }
    }

    /// The publisher that `setFailureType(to:)` returns.
    public struct SetFailureType<Upstream: Publisher, Failure: Error>: Publisher
    where Upstream.Failure == Never {
        /// The type of the values.
        public typealias Output = Upstream.Output

        /// The publisher that this one subscribes to.
        public let upstream: Upstream

        /// Creates the publisher.
        @inlinable public init(upstream: Upstream) {
            self.upstream = upstream
        }

        /// Attaches a subscriber.
        @inlinable public func receive(subscriber: some Subscriber<Output, Failure>) {
            upstream.mapError(Self.impossible).subscribe(subscriber)
        }

        @inlinable static func impossible(_ error: Never) -> Failure {}
    }

    /// The publisher that `assertNoFailure(_:file:line:)` returns.
    public struct AssertNoFailure<Upstream: Publisher>: Publisher {
        /// The type of the values.
        public typealias Output = Upstream.Output
        /// The type of the failure.
        public typealias Failure = Never

        /// The publisher that this one subscribes to.
        public let upstream: Upstream
        /// What the trap's message starts with.
        public let prefix: String
        /// The file that the message names.
        public let file: StaticString
        /// The line that the message names.
        public let line: UInt

        /// Creates the publisher.
        @inlinable public init(upstream: Upstream, prefix: String, file: StaticString, line: UInt) {
            self.upstream = upstream
            self.prefix = prefix
            self.file = file
            self.line = line
        }

        /// Attaches a subscriber.
        @inlinable public func receive(subscriber: some Subscriber<Output, Failure>) {
            upstream.mapError { [prefix, file, line] error -> Never in
                fatalError(prefix.isEmpty ? "\(error)" : "\(prefix): \(error)", file: file, line: line)
            }
            .subscribe(subscriber)
        }
    }
}

@usableFromInline struct MapErrorRelay<Failure: Error, Downstream: Subscriber>: Relay {
    @usableFromInline typealias Input = Downstream.Input
    @usableFromInline let downstream: Downstream
    @usableFromInline let transform: (Failure) -> Downstream.Failure

    @inlinable init(downstream: Downstream, transform: @escaping (Failure) -> Downstream.Failure) {
        self.downstream = downstream
        self.transform = transform
    }

    @inlinable func receive(completion: Subscribers.Completion<Failure>) {
        downstream.receive(completion: completion.mapError(transform))
    }
}
