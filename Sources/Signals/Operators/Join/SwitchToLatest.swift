extension Publisher where Output: Publisher {
    /// Follows the newest of the publishers that this one sends, and cancels the one before.
    ///
    ///     queries.map { search($0) }.switchToLatest()
    @inlinable public func switchToLatest() -> Publishers.SwitchToLatest<Output, Self>
    where Output.Failure == Failure {
        .init(upstream: self)
    }
}

extension Publishers {
    /// The publisher that `switchToLatest()` returns.
    public struct SwitchToLatest<P: Publisher, Upstream: Publisher>: Publisher
    where Upstream.Output == P, P.Failure == Upstream.Failure {
        /// The type of the values.
        public typealias Output = P.Output
        /// The type of the failure.
        public typealias Failure = P.Failure

        /// The publisher that this one subscribes to.
        public let upstream: Upstream

        /// Creates the publisher.
        @inlinable public init(upstream: Upstream) {
            self.upstream = upstream
        }

        /// Attaches a subscriber.
        @inlinable public func receive(subscriber: some Subscriber<Output, Failure>) {
            let outlet = Outlet(subscriber)
            let outer = outlet.valve.addLink(.unlimited)
            let latest = Cell<Link?>(nil)
            outlet.listen(to: upstream, through: outer) { publisher in
                if let outdated = latest.value.take() {
                    outdated.cancel()
                    outlet.valve.removeLink(outdated)
                }
                let inner = outlet.valve.addLink(.matching)
                latest.value = inner
                outlet.merge(publisher, through: inner)
            } completion: {
                outlet.retire(outer, with: $0)
            }
        }
    }
}
