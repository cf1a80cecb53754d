extension Publisher {
    /// Subscribes again after a failure, at most `retries` times.
    ///
    ///     download.retry(2)
    @inlinable public func retry(_ retries: Int) -> Publishers.Retry<Self> {
        .init(upstream: self, retries: retries)
    }
}

extension Publishers {
    /// The publisher that `retry(_:)` returns.
    public struct Retry<Upstream: Publisher>: Publisher {
        /// The type of the values.
        public typealias Output = Upstream.Output
        /// The type of the failure.
        public typealias Failure = Upstream.Failure

        /// The publisher that this one subscribes to.
        public let upstream: Upstream
        /// How many times to try again; `nil` for no limit.
        public let retries: Int?

        /// Creates the publisher.
        @inlinable public init(upstream: Upstream, retries: Int?) {
            self.upstream = upstream
            self.retries = retries
        }

        /// Attaches a subscriber.
        @inlinable public func receive(subscriber: some Subscriber<Output, Failure>) {
            attempt(into: Outlet(subscriber), left: retries ?? .max, trampoline: Gate())
        }

        /// The trampoline turns the recursion of an upstream that fails at once into a loop.
        @inlinable func attempt(
            into outlet: Outlet<some Subscriber<Output, Failure>>, left: Int, trampoline: Gate
        ) {
            trampoline.post {
                outlet.relay(upstream) { completion in
                    guard case .failure = completion, left > 0 else { return outlet.finish(completion) }
                    attempt(into: outlet, left: left - 1, trampoline: trampoline)
                }
            }
        }
    }
}
