extension Publisher {
    /// Passes on values until another publisher sends one, then finishes.
    ///
    ///     progress.prefix(untilOutputFrom: cancelPresses)
    @inlinable public func prefix<P: Publisher>(untilOutputFrom publisher: P)
        -> Publishers.PrefixUntilOutput<Self, P>
    {
        .init(upstream: self, other: publisher)
    }

    /// Drops values until another publisher sends one. If that one ends first, so does this.
    ///
    ///     keys.drop(untilOutputFrom: ready)
    @inlinable public func drop<P: Publisher>(untilOutputFrom publisher: P)
        -> Publishers.DropUntilOutput<Self, P> where P.Failure == Failure
    {
        .init(upstream: self, other: publisher)
    }
}

extension Publishers {
    /// The publisher that `prefix(untilOutputFrom:)` returns.
    public struct PrefixUntilOutput<Upstream: Publisher, Other: Publisher>: Publisher {
        /// The type of the values.
        public typealias Output = Upstream.Output
        /// The type of the failure.
        public typealias Failure = Upstream.Failure

        /// The publisher that this one subscribes to.
        public let upstream: Upstream
        /// The second publisher.
        public let other: Other

        /// Creates the publisher.
        @inlinable public init(upstream: Upstream, other: Other) {
            self.upstream = upstream
            self.other = other
        }

        /// Attaches a subscriber.
        @inlinable public func receive(subscriber: some Subscriber<Output, Failure>) {
            let outlet = Outlet(subscriber)
            let trigger = outlet.valve.addLink(.opening(.max(1)))
            outlet.listen(to: other, through: trigger, value: { _ in outlet.finish() }, completion: { _ in })
            outlet.listen(to: upstream, at: .matching) { outlet.send($0) }
        }
    }

    /// The publisher that `drop(untilOutputFrom:)` returns.
    public struct DropUntilOutput<Upstream: Publisher, Other: Publisher>: Publisher
    where Upstream.Failure == Other.Failure {
        /// The type of the values.
        public typealias Output = Upstream.Output
        /// The type of the failure.
        public typealias Failure = Upstream.Failure

        /// The publisher that this one subscribes to.
        public let upstream: Upstream
        /// The second publisher.
        public let other: Other

        /// Creates the publisher.
        @inlinable public init(upstream: Upstream, other: Other) {
            self.upstream = upstream
            self.other = other
        }

        /// Attaches a subscriber.
        @inlinable public func receive(subscriber: some Subscriber<Output, Failure>) {
            let outlet = Outlet(subscriber)
            let trigger = outlet.valve.addLink(.opening(.max(1)))
            let isOpen = Guarded(false)
            outlet.listen(to: other, through: trigger) { _ in
                isOpen.replace(with: true)
                trigger.cancel()
            } completion: {
                outlet.finish($0)
            }
            let passed = upstream.filter { _ in isOpen.current }
            outlet.listen(to: passed, at: .matching) { outlet.send($0) }
        }
    }
}
