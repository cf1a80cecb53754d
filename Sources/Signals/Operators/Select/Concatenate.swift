extension Publisher {
    /// Sends some values before this publisher's own.
    ///
    ///     [3].publisher.prepend(1, 2)  // 1, 2, 3
    @inlinable public func prepend(_ elements: Output...)
        -> Publishers.Concatenate<Publishers.Sequence<[Output], Failure>, Self>
    {
        prepend(elements)
    }

    /// Sends a sequence's elements before this publisher's own.
    ///
    ///     [3].publisher.prepend(1...2)  // 1, 2, 3
    @inlinable public func prepend<S: Sequence<Output>>(_ elements: S)
        -> Publishers.Concatenate<Publishers.Sequence<S, Failure>, Self>
    {
        prepend(Publishers.Sequence(sequence: elements))
    }

    /// Sends another publisher's values, and subscribes to this one when that has finished.
    ///
    ///     fresh.prepend(cached)
    @inlinable public func prepend<P: Publisher<Output, Failure>>(_ publisher: P)
        -> Publishers.Concatenate<P, Self>
    {
        .init(prefix: publisher, suffix: self)
    }

    /// Sends some values after this publisher's own.
    ///
    ///     [1].publisher.append(2, 3)  // 1, 2, 3
    @inlinable public func append(_ elements: Output...)
        -> Publishers.Concatenate<Self, Publishers.Sequence<[Output], Failure>>
    {
        append(elements)
    }

    /// Sends a sequence's elements after this publisher's own.
    ///
    ///     [1].publisher.append(2...3)  // 1, 2, 3
    @inlinable public func append<S: Sequence<Output>>(_ elements: S)
        -> Publishers.Concatenate<Self, Publishers.Sequence<S, Failure>>
    {
        append(Publishers.Sequence(sequence: elements))
    }

    /// Subscribes to another publisher when this one has finished.
    ///
    ///     cached.append(fresh)
    @inlinable public func append<P: Publisher<Output, Failure>>(_ publisher: P)
        -> Publishers.Concatenate<Self, P>
    {
        .init(prefix: self, suffix: publisher)
    }
}

extension Publishers {
    /// Sends all of one publisher's values, then all of another's.
    public struct Concatenate<Prefix: Publisher, Suffix: Publisher>: Publisher
    where Prefix.Output == Suffix.Output, Prefix.Failure == Suffix.Failure {
        /// The type of the values.
        public typealias Output = Suffix.Output
        /// The type of the failure.
        public typealias Failure = Suffix.Failure

        /// The publisher that goes first.
        public let prefix: Prefix
        /// The publisher that follows.
        public let suffix: Suffix

        /// Creates the publisher.
        @inlinable public init(prefix: Prefix, suffix: Suffix) {
            self.prefix = prefix
            self.suffix = suffix
        }

        /// Attaches a subscriber.
        @inlinable public func receive(subscriber: some Subscriber<Output, Failure>) {
            let outlet = Outlet(subscriber)
            outlet.relay(prefix) { [suffix] completion in
                guard case .finished = completion else { return outlet.finish(completion) }
                outlet.relay(suffix) { outlet.finish($0) }
            }
        }
    }
}
