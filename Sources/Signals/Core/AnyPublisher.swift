/// A publisher whose concrete type is hidden.
public struct AnyPublisher<Output, Failure: Error>: Publisher {
    // A closure formed in inlinable code is specialised; the methods of a generic subclass are not.
    @usableFromInline let attach: (AnySubscriber<Output, Failure>) -> Void

    /// Wraps a publisher.
    @inlinable public init(_ publisher: some Publisher<Output, Failure>) {
        attach = { publisher.receive(subscriber: $0) }
    }

    /// Attaches a subscriber.
    @inlinable public func receive(subscriber: some Subscriber<Output, Failure>) {
        attach(AnySubscriber(subscriber))
    }
}

extension Publisher {
    /// Hides this publisher's concrete type.
    ///
    ///     let names: AnyPublisher<String, Never> = subject.map(\.name).eraseToAnyPublisher()
    @inlinable public func eraseToAnyPublisher() -> AnyPublisher<Output, Failure> {
        AnyPublisher(self)
    }
}
