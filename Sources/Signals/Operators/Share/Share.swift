extension Publisher {
    /// Lets many subscribers share one subscription, which lasts while any of them does.
    ///
    ///     let shared = download.share()
    @inlinable public func share() -> Publishers.Share<Self> {
        .init(upstream: self)
    }

    /// Like `share()`, and a new subscriber starts with the latest `count` values, even after the end.
    /// One that falls behind keeps that many too.
    ///
    ///     let settings = download.share(replay: 1)
    @_disfavoredOverload  // Many apps define their own.
    @inlinable public func share(replay count: Int) -> AnyPublisher<Output, Failure> {
        multicast(subject: ReplaySubject(count: count)).autoconnect().eraseToAnyPublisher()
    }
}

extension Publishers {
    /// The publisher that `share()` returns.
    public final class Share<Upstream: Publisher>: Publisher, Equatable {
        /// The type of the values.
        public typealias Output = Upstream.Output
        /// The type of the failure.
        public typealias Failure = Upstream.Failure

        /// The publisher that this one subscribes to.
        public let upstream: Upstream
        @usableFromInline let shared: Autoconnect<MakeConnectable<Upstream>>

        /// Creates the publisher.
        @inlinable public init(upstream: Upstream) {
            self.upstream = upstream
            shared = Autoconnect(upstream: MakeConnectable(upstream: upstream))
        }

        /// Attaches a subscriber.
        @inlinable public func receive(subscriber: some Subscriber<Output, Failure>) {
            shared.subscribe(subscriber)
        }

        /// Whether the two are one object.
        public static func == (lhs: Share, rhs: Share) -> Bool { lhs === rhs }
    }
}
