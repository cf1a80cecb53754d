/// The values of a publisher that may fail. It throws `any Error`, as Combine's does; ``AsyncValues``
/// throws the publisher's own type.
public struct AsyncThrowingPublisher<P: Publisher>: AsyncSequence {
    /// Awaits one value at a time.
    public struct Iterator: AsyncIteratorProtocol {
        @usableFromInline var base: AsyncValues<P>.Iterator

        @inlinable init(_ publisher: P) {
            base = .init(publisher)
        }

        /// The next value, or `nil` at the end or once the task is cancelled.
        @inlinable public mutating func next(isolation actor: isolated (any Actor)?) async throws -> P.Output?
        {
            try await base.next(isolation: actor)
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

extension AsyncThrowingPublisher: Sendable where P: Sendable {}
