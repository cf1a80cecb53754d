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

    /// Interleaves the values of five publishers.
    ///
    ///     a.merge(with: b, c, d, e)
    @inlinable
    public func merge<
        B: Publisher<Output, Failure>, C: Publisher<Output, Failure>, D: Publisher<Output, Failure>,
        E: Publisher<Output, Failure>
    >(with b: B, _ c: C, _ d: D, _ e: E) -> Publishers.Merge5<Self, B, C, D, E> {
        .init(self, b, c, d, e)
    }

    /// Interleaves the values of six publishers.
    ///
    ///     a.merge(with: b, c, d, e, f)
    @inlinable
    public func merge<
        B: Publisher<Output, Failure>, C: Publisher<Output, Failure>, D: Publisher<Output, Failure>,
        E: Publisher<Output, Failure>, F: Publisher<Output, Failure>
    >(with b: B, _ c: C, _ d: D, _ e: E, _ f: F) -> Publishers.Merge6<Self, B, C, D, E, F> {
        .init(self, b, c, d, e, f)
    }

    /// Interleaves the values of seven publishers.
    ///
    ///     a.merge(with: b, c, d, e, f, g)
    @inlinable
    public func merge<
        B: Publisher<Output, Failure>, C: Publisher<Output, Failure>, D: Publisher<Output, Failure>,
        E: Publisher<Output, Failure>, F: Publisher<Output, Failure>, G: Publisher<Output, Failure>
    >(with b: B, _ c: C, _ d: D, _ e: E, _ f: F, _ g: G) -> Publishers.Merge7<Self, B, C, D, E, F, G> {
        .init(self, b, c, d, e, f, g)
    }

    /// Interleaves the values of eight publishers.
    ///
    ///     a.merge(with: b, c, d, e, f, g, h)
    @inlinable
    public func merge<
        B: Publisher<Output, Failure>, C: Publisher<Output, Failure>, D: Publisher<Output, Failure>,
        E: Publisher<Output, Failure>, F: Publisher<Output, Failure>, G: Publisher<Output, Failure>,
        H: Publisher<Output, Failure>
    >(with b: B, _ c: C, _ d: D, _ e: E, _ f: F, _ g: G, _ h: H)
        -> Publishers.Merge8<Self, B, C, D, E, F, G, H>
    {
        .init(self, b, c, d, e, f, g, h)
    }

    /// Interleaves the values of more than eight publishers, or of five or more whose types are erased.
    ///
    ///     keys.merge(with: clicks, ticks, replies, signals)
    @_disfavoredOverload
    @inlinable public func merge(
        with b: any Publisher<Output, Failure>, _ c: any Publisher<Output, Failure>,
        _ d: any Publisher<Output, Failure>,
        _ e: any Publisher<Output, Failure>, _ more: any Publisher<Output, Failure>...
    ) -> Publishers.MergeMany<AnyPublisher<Output, Failure>> {
        .init(erasing: [self, b, c, d, e] + more)
    }
}
