extension Publisher {
    /// Goes on with another publisher if this one fails.
    ///
    ///     download.catch { _ in Just(cached) }
    @inlinable public func `catch`<P: Publisher>(_ handler: @escaping (Failure) -> P)
        -> Publishers.Catch<Self, P> where P.Output == Output
    {
        .init(upstream: self, handler: handler)
    }

    /// Goes on with another publisher if this one fails, or fails with what the closure throws.
    ///
    ///     download.tryCatch { guard $0.isOffline else { throw $0 }; return Just(cached) }
    @inlinable public func tryCatch<P: Publisher>(_ handler: @escaping (Failure) throws -> P)
        -> Publishers.TryCatch<Self, P> where P.Output == Output
    {
        .init(upstream: self, handler: handler)
    }

    /// Sends a value and finishes if this publisher fails.
    ///
    ///     download.replaceError(with: cached)
    @inlinable public func replaceError(with output: Output) -> Publishers.ReplaceError<Self> {
        .init(upstream: self, output: output)
    }
}

extension Publishers {
    /// The publisher that `catch(_:)` returns.
    public struct Catch<Upstream: Publisher, NewPublisher: Publisher>: Publisher
    where Upstream.Output == NewPublisher.Output {
        /// The type of the values.
        public typealias Output = Upstream.Output
        /// The type of the failure.
        public typealias Failure = NewPublisher.Failure

        /// The publisher that this one subscribes to.
        public let upstream: Upstream
        /// The closure that makes the replacement.
        public let handler: (Upstream.Failure) -> NewPublisher

        /// Creates the publisher.
        @inlinable public init(upstream: Upstream, handler: @escaping (Upstream.Failure) -> NewPublisher) {
            self.upstream = upstream
            self.handler = handler
        }

        /// Attaches a subscriber.
        @inlinable public func receive(subscriber: some Subscriber<Output, Failure>) {
            let outlet = Outlet(subscriber)
            outlet.relay(upstream) { [handler] completion in
                guard case .failure(let error) = completion else { return outlet.finish() }
                outlet.relay(handler(error)) { outlet.finish($0) }
            }
        }
    }

    /// The publisher that `tryCatch(_:)` returns.
    public struct TryCatch<Upstream: Publisher, NewPublisher: Publisher>: Publisher
    where Upstream.Output == NewPublisher.Output {
        /// The type of the values.
        public typealias Output = Upstream.Output
        /// The type of the failure.
        public typealias Failure = any Error

        /// The publisher that this one subscribes to.
        public let upstream: Upstream
        /// The closure that makes the replacement.
        public let handler: (Upstream.Failure) throws -> NewPublisher

        /// Creates the publisher.
        @inlinable public init(
            upstream: Upstream, handler: @escaping (Upstream.Failure) throws -> NewPublisher
        ) {
            self.upstream = upstream
            self.handler = handler
        }

        /// Attaches a subscriber.
        @inlinable public func receive(subscriber: some Subscriber<Output, Failure>) {
            upstream.catch { [handler] error in
                Result { try handler(error).failingWithAnyError }.publisher.switchToLatest()
            }
            .subscribe(subscriber)
        }
    }

    /// The publisher that `replaceError(with:)` returns.
    public struct ReplaceError<Upstream: Publisher>: Publisher {
        /// The type of the values.
        public typealias Output = Upstream.Output
        /// The type of the failure.
        public typealias Failure = Never

        /// The publisher that this one subscribes to.
        public let upstream: Upstream
        /// The value that stands for a failure.
        public let output: Output

        /// Creates the publisher.
        @inlinable public init(upstream: Upstream, output: Output) {
            self.upstream = upstream
            self.output = output
        }

        /// Attaches a subscriber.
        @inlinable public func receive(subscriber: some Subscriber<Output, Failure>) {
            upstream.catch { [output] _ in Just(output) }.subscribe(subscriber)
        }
    }
}
