/// Sends one value to each subscriber, then finishes.
///
///     Just("ready").sink { print($0) }
public struct Just<Output>: Publisher {
    /// The type of the failure.
    public typealias Failure = Never

    /// The value.
    public let output: Output

    /// Creates the publisher.
    @inlinable public init(_ output: Output) {
        self.output = output
    }

    /// Attaches a subscriber.
    @inlinable public func receive(subscriber: some Subscriber<Output, Failure>) {
        Latch.send(output, to: subscriber)
    }
}

extension Just: Equatable where Output: Equatable {}
extension Just: Sendable where Output: Sendable {}
