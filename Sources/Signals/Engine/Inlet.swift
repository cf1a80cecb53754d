/// A subscriber made of two closures, whose demand and cancellation go through a `Link`.
///
/// Only the upstream holds it, so its closures are freed when the upstream lets go.
@usableFromInline struct Inlet<Input, Failure: Error>: Subscriber {
    @usableFromInline let link: Link
    @usableFromInline let receiveValue: (Input) -> Void
    @usableFromInline let receiveCompletion: (Subscribers.Completion<Failure>) -> Void

    @inlinable init(
        link: Link, receiveValue: @escaping (Input) -> Void,
        receiveCompletion: @escaping (Subscribers.Completion<Failure>) -> Void
    ) {
        self.link = link
        self.receiveValue = receiveValue
        self.receiveCompletion = receiveCompletion
    }

    @inlinable var combineIdentifier: CombineIdentifier { CombineIdentifier(link) }

    @inlinable func receive(subscription: any Subscription) {
        link.connect(subscription)
    }

    @inlinable func receive(_ input: Input) -> Subscribers.Demand {
        if link.isOpen { receiveValue(input) }
        return .none
    }

    @inlinable func receive(completion: Subscribers.Completion<Failure>) {
        if link.complete() { receiveCompletion(completion) }
    }
}
