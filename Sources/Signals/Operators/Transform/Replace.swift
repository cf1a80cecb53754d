extension Publisher {
    /// Sends a value in place of each `nil`.
    ///
    ///     [1, nil].publisher.replaceNil(with: 0)  // 1, 0
    @inlinable public func replaceNil<T>(with output: T) -> Publishers.Map<Self, T> where Output == T? {
        map { $0 ?? output }
    }

    /// Sends a value if this publisher finishes without one.
    ///
    ///     results.replaceEmpty(with: .nothingFound)
    @inlinable public func replaceEmpty(with output: Output) -> Publishers.ReplaceEmpty<Self> {
        .init(upstream: self, output: output)
    }
}

extension Publishers {
    /// The publisher that `replaceEmpty(with:)` returns.
    public struct ReplaceEmpty<Upstream: Publisher>: Publisher {
        /// The type of the values.
        public typealias Output = Upstream.Output
        /// The type of the failure.
        public typealias Failure = Upstream.Failure

        /// The publisher that this one subscribes to.
        public let upstream: Upstream
        /// The value to fall back on.
        public let output: Output

        /// Creates the publisher.
        @inlinable public init(upstream: Upstream, output: Output) {
            self.upstream = upstream
            self.output = output
        }

        /// Attaches a subscriber.
        @inlinable public func receive(subscriber: some Subscriber<Output, Failure>) {
            let outlet = Outlet(subscriber)
            let isEmpty = Cell(true)
            outlet.listen(to: upstream, through: outlet.valve.addLink(.matching)) {
                isEmpty.value = false
                outlet.send($0)
            } completion: { [output] completion in
                if case .finished = completion, isEmpty.value { outlet.send(output) }
                outlet.finish(completion)
            }
        }
    }
}
