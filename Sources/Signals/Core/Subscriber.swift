/// Receives one subscription, then values, then at most one completion. The calls never overlap.
public protocol Subscriber<Input, Failure>: CustomCombineIdentifierConvertible {
    /// The type of the values.
    associatedtype Input
    /// The type of the failure, or `Never`.
    associatedtype Failure: Error

    /// Takes the subscription through which to ask for values or to cancel.
    func receive(subscription: any Subscription)
    /// Takes a value, and returns how many to add to the outstanding demand.
    func receive(_ input: Input) -> Subscribers.Demand
    /// Takes the end of the stream.
    func receive(completion: Subscribers.Completion<Failure>)
}

extension Subscriber where Input == Void {
    /// Takes an empty value.
    public func receive() -> Subscribers.Demand {
        receive(())
    }
}

/// The namespace of subscribers and the types that they speak in.
public enum Subscribers {}
