extension Publisher {
    /// Interleaves the values of two publishers, and finishes when both have.
    ///
    ///     presses.merge(with: timer.map { _ in () })
    @inlinable public func merge<P: Publisher<Output, Failure>>(with other: P) -> Publishers.Merge<Self, P> {
        .init(self, other)
    }

    /// Interleaves the values of three publishers.
    ///
    ///     keys.merge(with: clicks, ticks)
    @inlinable public func merge<B: Publisher<Output, Failure>, C: Publisher<Output, Failure>>(
        with b: B, _ c: C
    ) -> Publishers.Merge3<Self, B, C> {
        .init(self, b, c)
    }

    /// Interleaves the values of four publishers.
    ///
    ///     keys.merge(with: clicks, ticks, replies)
    @inlinable
    public func merge<
        B: Publisher<Output, Failure>, C: Publisher<Output, Failure>, D: Publisher<Output, Failure>
    >(with b: B, _ c: C, _ d: D) -> Publishers.Merge4<Self, B, C, D> {
        .init(self, b, c, d)
    }

    /// Interleaves the values of five publishers or more.
    ///
    ///     keys.merge(with: clicks, ticks, replies, signals)
    @inlinable public func merge(
        with b: any Publisher<Output, Failure>, _ c: any Publisher<Output, Failure>,
        _ d: any Publisher<Output, Failure>,
        _ e: any Publisher<Output, Failure>, _ more: any Publisher<Output, Failure>...
    ) -> Publishers.MergeMany<AnyPublisher<Output, Failure>> {
        .init(([self, b, c, d, e] + more).map { $0.eraseToAnyPublisher() })
    }
}
