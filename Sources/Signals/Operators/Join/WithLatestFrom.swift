// Many apps define this operator themselves. Ours is disfavoured so that theirs is chosen.
extension Publisher {
    /// Pairs each value with the latest of another publisher. Values before that one's first are dropped.
    ///
    ///     presses.withLatestFrom(field.$text) { _, text in text }
    @_disfavoredOverload
    @inlinable public func withLatestFrom<P: Publisher, T>(
        _ other: P, _ transform: @escaping (Output, P.Output) -> T
    ) -> Publishers.WithLatestFrom<Self, P, T> where P.Failure == Failure {
        .init(upstream: self, other: other, transform: transform)
    }

    /// Sends the latest value of another publisher whenever this one sends.
    ///
    ///     presses.withLatestFrom(field.$text)
    @_disfavoredOverload
    @inlinable public func withLatestFrom<P: Publisher>(_ other: P)
        -> Publishers.WithLatestFrom<Self, P, P.Output> where P.Failure == Failure
    {
        withLatestFrom(other) { $1 }
    }
}

extension Publishers {
    /// The publisher that `withLatestFrom(_:_:)` returns.
    public struct WithLatestFrom<Upstream: Publisher, Other: Publisher, Output>: Publisher
    where Upstream.Failure == Other.Failure {
        /// The type of the failure.
        public typealias Failure = Upstream.Failure

        /// The publisher that this one subscribes to.
        public let upstream: Upstream
        /// The second publisher.
        public let other: Other
        /// The closure that is applied to each pair.
        public let transform: (Upstream.Output, Other.Output) -> Output

        /// Creates the publisher.
        @inlinable public init(
            upstream: Upstream, other: Other, transform: @escaping (Upstream.Output, Other.Output) -> Output
        ) {
            self.upstream = upstream
            self.other = other
            self.transform = transform
        }

        /// Attaches a subscriber.
        @inlinable public func receive(subscriber: some Subscriber<Output, Failure>) {
            let outlet = Outlet(subscriber)
            let latest = Guarded<Other.Output?>(nil)
            outlet.listen(to: other, through: outlet.valve.addLink(.unlimited)) {
                latest.replace(with: $0)
            } completion: {
                if case .failure = $0 { outlet.finish($0) }
            }
            let pairs = upstream.compactMap { [transform] value in latest.current.map { transform(value, $0) }
            }
            outlet.listen(to: pairs, at: .matching) { outlet.send($0) }
        }
    }
}
