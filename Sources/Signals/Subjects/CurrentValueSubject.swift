/// A subject that holds a value. A subscriber starts with it, and one that had no demand catches up with it.
///
///     let volume = CurrentValueSubject<Int, Never>(5)
///     let watching = volume.sink { print($0) }  // 5
///     volume.value += 1                         // 6
public final class CurrentValueSubject<Output, Failure: Error>: Subject {
    @usableFromInline let current: CurrentValue<Output, Failure>
    @usableFromInline let feeds = Feeds()

    /// Creates a subject with its first value.
    @inlinable public init(_ value: Output) {
        current = CurrentValue(value)
    }

    /// The value last sent. Setting it sends.
    @inlinable public var value: Output {
        get { current.stored.current }
        set { current.set(newValue, storingFirst: true, evenIfEnded: true) }
    }

    /// Attaches a subscriber.
    @inlinable public func receive(subscriber: some Subscriber<Output, Failure>) {
        current.broadcast.add(.of(subscriber), keeping: self)
    }

    /// Changes the value and sends it.
    @inlinable public func send(_ input: Output) {
        current.set(input, storingFirst: true)
    }

    /// Ends the stream. From then on `send` leaves the value as it is.
    @inlinable public func send(completion: Subscribers.Completion<Failure>) {
        current.broadcast.send(completion: completion)
    }

    /// Asks an upstream for all of its values, until this subject is freed.
    public func send(subscription: any Subscription) {
        feeds.add(subscription)
    }
}

extension CurrentValueSubject: @unchecked Sendable where Output: Sendable {}
