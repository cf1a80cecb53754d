/// A subscriber whose concrete type is hidden, or one made of closures.
public struct AnySubscriber<Input, Failure: Error>: Subscriber {
    /// The identifier of the wrapped subscriber.
    public let combineIdentifier: CombineIdentifier
    @usableFromInline let receiver: Receiver<Input, Failure>

    /// Wraps a subscriber.
    @inlinable @inline(__always) public init(_ subscriber: some Subscriber<Input, Failure>) {
        combineIdentifier = subscriber.combineIdentifier
        receiver = .of(subscriber)
    }

    /// Creates a subscriber that passes all that it receives to a subject.
    public init(_ subject: some Subject<Input, Failure>) {
        self.init(
            receiveSubscription: subject.send(subscription:),
            receiveValue: { value in
                subject.send(value)
                return .none
            },
            receiveCompletion: subject.send(completion:))
    }

    /// Creates a subscriber from closures.
    public init(
        receiveSubscription: ((any Subscription) -> Void)? = nil,
        receiveValue: ((Input) -> Subscribers.Demand)? = nil,
        receiveCompletion: ((Subscribers.Completion<Failure>) -> Void)? = nil
    ) {
        self.init(
            ClosureSubscriber(
                onSubscription: receiveSubscription, onValue: receiveValue, onCompletion: receiveCompletion))
    }

    /// Takes the subscription.
    @inlinable public func receive(subscription: any Subscription) {
        receiver.receive(subscription: subscription)
    }

    /// Takes a value.
    @inlinable public func receive(_ input: Input) -> Subscribers.Demand {
        receiver.receive(input)
    }

    /// Takes the completion.
    @inlinable public func receive(completion: Subscribers.Completion<Failure>) {
        receiver.receive(completion: completion)
    }
}

private struct ClosureSubscriber<Input, Failure: Error>: Subscriber {
    let combineIdentifier = CombineIdentifier()
    let onSubscription: ((any Subscription) -> Void)?
    let onValue: ((Input) -> Subscribers.Demand)?
    let onCompletion: ((Subscribers.Completion<Failure>) -> Void)?

    func receive(subscription: any Subscription) {
        onSubscription?(subscription)
    }

    func receive(_ input: Input) -> Subscribers.Demand {
        onValue?(input) ?? .none
    }

    func receive(completion: Subscribers.Completion<Failure>) {
        onCompletion?(completion)
    }
}
