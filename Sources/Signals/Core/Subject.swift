/// A publisher that other code sends values into.
///
/// All subscribers see one order: a send made during a delivery follows that delivery.
public protocol Subject<Output, Failure>: AnyObject, Publisher {
    /// Sends a value to the subscribers.
    func send(_ value: Output)
    /// Ends the stream, for present and future subscribers.
    func send(completion: Subscribers.Completion<Failure>)
    /// Takes a subscription to an upstream, and asks it for all of its values.
    func send(subscription: any Subscription)
}

extension Subject where Output == Void {
    /// Sends an empty value.
    @inlinable public func send() {
        send(())
    }
}
