import Synchronization

/// Tells a property's subscribers of its latest value, and never of one that has been overwritten. Otherwise
/// two properties that are bound to each other could pass old values back and forth for ever.
@usableFromInline final class PropertyStream<Value>: @unchecked Sendable {
    /// A value, and how many came before it.
    @usableFromInline struct Edition {
        @usableFromInline let number: Int
        @usableFromInline let value: Value
    }

    @usableFromInline struct LatestOnly<Downstream: Subscriber<Value, Never>>: Subscriber {
        @usableFromInline let downstream: Downstream
        @usableFromInline let stream: PropertyStream

        @inlinable init(_ downstream: Downstream, in stream: PropertyStream) {
            self.downstream = downstream
            self.stream = stream
        }

        @inlinable var combineIdentifier: CombineIdentifier { downstream.combineIdentifier }

        @inlinable func receive(subscription: any Subscription) {
            downstream.receive(subscription: subscription)
        }

        @inlinable func receive(_ edition: Edition) -> Subscribers.Demand {
            let isLatest = edition.number == stream.latest.load(ordering: .relaxed)
            return isLatest ? downstream.receive(edition.value) : .max(1)
        }

        @inlinable func receive(completion: Subscribers.Completion<Never>) {
            downstream.receive(completion: completion)
        }
    }

    @usableFromInline let subject: CurrentValueSubject<Edition, Never>
    @usableFromInline let latest = Atomic(0)

    init(_ value: Value) {
        subject = CurrentValueSubject(Edition(number: 0, value: value))
    }

    @inlinable func receive(subscriber: some Subscriber<Value, Never>) {
        subject.receive(subscriber: LatestOnly(subscriber, in: self))
    }

    @MainActor func announce(_ value: Value) {
        let edition = Edition(number: latest.add(1, ordering: .relaxed).newValue, value: value)
        Propagation.announce { [subject] in subject.send(edition) }
    }
}
