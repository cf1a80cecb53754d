extension Publisher {
    /// Goes on with another publisher if this one fails.
    ///
    ///     download.catch { _ in Just(cached) }
    @inlinable public func `catch`<P: Publisher>(_ handler: @escaping (Failure) -> P)
        -> Publishers.Catch<Self, P> where P.Output == Output
    {
        .init(upstream: self, handler: handler)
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
}
