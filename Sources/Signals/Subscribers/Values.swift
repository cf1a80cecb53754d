extension Publisher where Failure == Never {
    /// The values as an async sequence, which asks for one at a time. A subject drops what is sent while
    /// the loop's body runs, so put a `buffer` in between if each value matters.
    ///
    ///     for await name in model.$name.values { print(name) }
    @inlinable public var values: AsyncPublisher<Self> { .init(self) }
}

extension Publisher {
    /// The values as an async sequence, which asks for one at a time and throws the failure.
    ///
    ///     for try await line in download.values { print(line) }
    @inlinable public var values: AsyncThrowingPublisher<Self> { .init(self) }
}

/// The values of a publisher that never fails.
public typealias AsyncPublisher<P: Publisher> = AsyncValues<P> where P.Failure == Never

/// A publisher's values as an async sequence. Each iterator has a subscription of its own, which ends when
/// the iterator is freed or its task is cancelled.
public struct AsyncValues<P: Publisher>: AsyncSequence {
    /// Awaits one value at a time.
    public struct Iterator: AsyncIteratorProtocol {
        @usableFromInline let handoff: Handoff<P.Output, P.Failure>
        @usableFromInline let subscription: AnyCancellable

        @inlinable init(_ publisher: P) {
            handoff = Handoff()
            subscription = AnyCancellable(handoff.link)
            publisher.subscribe(handoff.inlet)
        }

        /// The next value, or `nil` at the end or once the task is cancelled.
        @inlinable public mutating func next(isolation actor: isolated (any Actor)?) async throws(P.Failure)
            -> P.Output?
        {
            // A synchronous publisher delivers during the request, which saves suspending.
            if let outcome = handoff.request() { return try outcome.get() }
            return try await handoff.wait(isolation: actor).get()
        }
    }

    @usableFromInline let publisher: P

    /// Wraps a publisher.
    @inlinable public init(_ publisher: P) {
        self.publisher = publisher
    }

    /// Subscribes.
    @inlinable public func makeAsyncIterator() -> Iterator {
        Iterator(publisher)
    }
}

extension AsyncValues: Sendable where P: Sendable {}
