extension Publisher {
    /// Pairs the values of two publishers in order, and finishes when either has no more.
    ///
    ///     (1...).publisher.prefix(9).zip("ab".publisher)  // (1, "a"), (2, "b")
    @inlinable public func zip<P: Publisher>(_ other: P) -> Publishers.Zip<Self, P>
    where P.Failure == Failure {
        .init(self, other)
    }

    /// Groups the values of three publishers in order.
    ///
    ///     reds.zip(greens, blues)
    @inlinable public func zip<P: Publisher, Q: Publisher>(_ publisher1: P, _ publisher2: Q)
        -> Publishers.Zip3<Self, P, Q> where P.Failure == Failure, Q.Failure == Failure
    {
        .init(self, publisher1, publisher2)
    }

    /// Groups the values of four publishers in order.
    ///
    ///     reds.zip(greens, blues, alphas)
    @inlinable public func zip<P: Publisher, Q: Publisher, R: Publisher>(
        _ publisher1: P, _ publisher2: Q, _ publisher3: R
    ) -> Publishers.Zip4<Self, P, Q, R>
    where P.Failure == Failure, Q.Failure == Failure, R.Failure == Failure {
        .init(self, publisher1, publisher2, publisher3)
    }

    /// Transforms the pairs of two publishers.
    ///
    ///     widths.zip(heights) { $0 * $1 }
    @inlinable public func zip<P: Publisher, T>(_ other: P, _ transform: @escaping (Output, P.Output) -> T)
        -> Publishers.Map<Publishers.Zip<Self, P>, T> where P.Failure == Failure
    {
        zip(other).map(transform)
    }

    /// Transforms the groups of three publishers.
    ///
    ///     widths.zip(heights, depths) { $0 * $1 * $2 }
    @inlinable public func zip<P: Publisher, Q: Publisher, T>(
        _ publisher1: P, _ publisher2: Q, _ transform: @escaping (Output, P.Output, Q.Output) -> T
    ) -> Publishers.Map<Publishers.Zip3<Self, P, Q>, T> where P.Failure == Failure, Q.Failure == Failure {
        zip(publisher1, publisher2).map(transform)
    }

    /// Transforms the groups of four publishers.
    ///
    ///     reds.zip(greens, blues, alphas, Color.init)
    @inlinable public func zip<P: Publisher, Q: Publisher, R: Publisher, T>(
        _ publisher1: P, _ publisher2: Q, _ publisher3: R,
        _ transform: @escaping (Output, P.Output, Q.Output, R.Output) -> T
    ) -> Publishers.Map<Publishers.Zip4<Self, P, Q, R>, T>
    where P.Failure == Failure, Q.Failure == Failure, R.Failure == Failure {
        zip(publisher1, publisher2, publisher3).map(transform)
    }
}
