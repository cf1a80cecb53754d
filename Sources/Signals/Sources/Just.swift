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
        Outlet.sendOnly(output, to: subscriber)
    }
}

extension Just: Equatable where Output: Equatable {}
extension Just: Sendable where Output: Sendable {}

extension Outlet {
    /// Sends one value and finishes. Most subscribers ask at once, and for those no outlet is made.
    @inlinable static func sendOnly(_ value: Downstream.Input, to subscriber: Downstream) {
        let valve = Valve()
        subscriber.receive(subscription: valve)
        guard valve.demand.outstanding > 0 else {
            return valve.whenDemanded { sendOnly(value, to: subscriber, through: valve) }
        }
        sendOnly(value, to: subscriber, through: valve)
    }

    @inlinable static func sendOnly(
        _ value: Downstream.Input, to subscriber: Downstream, through valve: Valve
    ) {
        if valve.demand.take() { _ = subscriber.receive(value) }
        if valve.demand.close() { subscriber.receive(completion: .finished) }
    }
}
