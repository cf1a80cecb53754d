/// A subscriber whose type is hidden, in one allocation.
///
/// Its calls are closures that capture nothing, since those are specialised and overridden methods are not.
@usableFromInline class Receiver<Input, Failure: Error> {
    @usableFromInline let takeSubscription: (Receiver, any Subscription) -> Void
    @usableFromInline let takeValue: (Receiver, Input) -> Subscribers.Demand
    @usableFromInline let takeCompletion: (Receiver, Subscribers.Completion<Failure>) -> Void

    @inlinable @inline(__always) init<Wrapped: Subscriber<Input, Failure>>(holding: Wrapped.Type) {
        typealias Own = Holder<Wrapped, Input, Failure>
        takeSubscription = { Own.behind($0).subscriber.receive(subscription: $1) }
        takeValue = { Own.behind($0).subscriber.receive($1) }
        takeCompletion = { Own.behind($0).subscriber.receive(completion: $1) }
    }

    /// The receiver that a subscriber has already, or else a new one.
    @inlinable @inline(__always) static func of<Wrapped: Subscriber<Input, Failure>>(
        _ subscriber: Wrapped
    ) -> Receiver {
        guard Wrapped.self == AnySubscriber<Input, Failure>.self else { return Holder(subscriber) }
        return unsafeBitCast(subscriber, to: AnySubscriber<Input, Failure>.self).receiver
    }

    @inlinable final func receive(subscription: any Subscription) {
        takeSubscription(self, subscription)
    }

    @inlinable final func receive(_ input: Input) -> Subscribers.Demand {
        takeValue(self, input)
    }

    @inlinable final func receive(completion: Subscribers.Completion<Failure>) {
        takeCompletion(self, completion)
    }
}

/// The type itself does not require a `Subscriber`: making it would search every conformance in the program.
@usableFromInline final class Holder<Wrapped, Input, Failure: Error>: Receiver<Input, Failure> {
    @usableFromInline let subscriber: Wrapped

    @inlinable @inline(__always) init(_ subscriber: Wrapped) where Wrapped: Subscriber<Input, Failure> {
        self.subscriber = subscriber
        super.init(holding: Wrapped.self)
    }

    @inlinable @inline(__always) static func behind(_ receiver: Receiver<Input, Failure>) -> Holder {
        unsafeDowncast(receiver, to: Holder.self)
    }
}
