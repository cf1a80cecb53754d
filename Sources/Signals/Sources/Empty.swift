/// Sends no value, and finishes at once or never.
///
///     Empty<Int, Never>().replaceEmpty(with: 0)  // 0
public struct Empty<Output, Failure: Error>: Publisher, Equatable, Sendable {
    /// Whether it finishes.
    public let completeImmediately: Bool

    /// Creates the publisher.
    @inlinable public init(completeImmediately: Bool = true) {
        self.completeImmediately = completeImmediately
    }

    /// Creates the publisher, with its types spelt out.
    @inlinable public init(
        completeImmediately: Bool = true, outputType: Output.Type, failureType: Failure.Type
    ) {
        self.init(completeImmediately: completeImmediately)
    }

    /// Attaches a subscriber.
    @inlinable public func receive(subscriber: some Subscriber<Output, Failure>) {
        let outlet = Outlet(subscriber)
        if completeImmediately { outlet.finish() }
    }
}
