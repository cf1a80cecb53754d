/// The subscriber of a stateless operator. It needs no lock, since its upstream is serial, and no
/// subscription of its own: whatever it does not implement goes straight downstream.
@usableFromInline protocol Relay: Subscriber {
    associatedtype Downstream: Subscriber
    var downstream: Downstream { get }
}

extension Relay {
    @inlinable var combineIdentifier: CombineIdentifier { downstream.combineIdentifier }

    @inlinable func receive(subscription: any Subscription) {
        downstream.receive(subscription: subscription)
    }
}

extension Relay where Input == Downstream.Input {
    @inlinable func receive(_ input: Input) -> Subscribers.Demand {
        downstream.receive(input)
    }
}

extension Relay where Failure == Downstream.Failure {
    @inlinable func receive(completion: Subscribers.Completion<Failure>) {
        downstream.receive(completion: completion)
    }
}
