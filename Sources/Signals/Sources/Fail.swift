/// Fails at once.
public struct Fail<Output, Failure: Error>: Publisher {

    /// The failure.
    public let error: Failure

    /// Creates the publisher.
    @inlinable public init(error: Failure) {
        self.error = error
    }

    /// Attaches a subscriber.
    @inlinable public func receive(subscriber: some Subscriber<Output, Failure>) {
        Outlet(subscriber).finish(.failure(error))
    }

    /// Creates the publisher, with the type of its values spelt out.
    @inlinable public init(outputType: Output.Type, failure: Failure) {
        self.init(error: failure)
    }
}

extension Fail: Equatable where Failure: Equatable {}
extension Fail: Sendable {}
