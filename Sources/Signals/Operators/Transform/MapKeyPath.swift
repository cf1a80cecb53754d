extension Publisher {
    /// Sends one property of each value.
    ///
    ///     users.map(\.name)
    @inlinable public func map<T>(_ keyPath: KeyPath<Output, T>) -> Publishers.MapKeyPath<Self, T> {
        map { $0[keyPath: keyPath] }
    }

    /// Sends two properties of each value.
    ///
    ///     users.map(\.name, \.age)
    @inlinable public func map<T0, T1>(_ keyPath0: KeyPath<Output, T0>, _ keyPath1: KeyPath<Output, T1>)
        -> Publishers.MapKeyPath2<Self, T0, T1>
    {
        map { ($0[keyPath: keyPath0], $0[keyPath: keyPath1]) }
    }

    /// Sends three properties of each value.
    ///
    ///     colors.map(\.red, \.green, \.blue)
    @inlinable public func map<T0, T1, T2>(
        _ keyPath0: KeyPath<Output, T0>, _ keyPath1: KeyPath<Output, T1>, _ keyPath2: KeyPath<Output, T2>
    ) -> Publishers.MapKeyPath3<Self, T0, T1, T2> {
        map { ($0[keyPath: keyPath0], $0[keyPath: keyPath1], $0[keyPath: keyPath2]) }
    }
}

extension Publishers {
    /// The publisher that `map(_:)` returns for one key path.
    public typealias MapKeyPath<Upstream: Publisher, T> = Map<Upstream, T>
    /// The publisher that `map(_:_:)` returns.
    public typealias MapKeyPath2<Upstream: Publisher, T0, T1> = Map<Upstream, (T0, T1)>
    /// The publisher that `map(_:_:_:)` returns.
    public typealias MapKeyPath3<Upstream: Publisher, T0, T1, T2> = Map<Upstream, (T0, T1, T2)>
}
