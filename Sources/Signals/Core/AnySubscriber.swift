/// A subscriber whose concrete type is hidden, or one made of closures.
public struct AnySubscriber<Input, Failure: Error>: Subscriber {
    /// The two rare calls share a closure, which saves an allocation for each subscription.
    @usableFromInline enum Milestone {
        case subscription(any Subscription)
        case completion(Subscribers.Completion<Failure>)
    }

    /// The identifier of the wrapped subscriber.
    public let combineIdentifier: CombineIdentifier
    @usableFromInline let receiveValue: (Input) -> Subscribers.Demand
    @usableFromInline let receiveMilestone: (Milestone) -> Void

    /// Wraps a subscriber.
    @inlinable public init(_ subscriber: some Subscriber<Input, Failure>) {
        combineIdentifier = subscriber.combineIdentifier
        receiveValue = { subscriber.receive($0) }
        receiveMilestone = { milestone in
            switch milestone {
            case .subscription(let subscription): subscriber.receive(subscription: subscription)
            case .completion(let completion): subscriber.receive(completion: completion)
            }
        }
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
        combineIdentifier = CombineIdentifier()
        self.receiveValue = receiveValue ?? { _ in .none }
        receiveMilestone = { milestone in
            switch milestone {
            case .subscription(let subscription): receiveSubscription?(subscription)
            case .completion(let completion): receiveCompletion?(completion)
            }
        }
    }

    /// Takes the subscription.
    @inlinable public func receive(subscription: any Subscription) {
        receiveMilestone(.subscription(subscription))
    }

    /// Takes a value.
    @inlinable public func receive(_ input: Input) -> Subscribers.Demand {
        receiveValue(input)
    }

    /// Takes the completion.
    @inlinable public func receive(completion: Subscribers.Completion<Failure>) {
        receiveMilestone(.completion(completion))
    }
}
