/// A subject with no memory: a value reaches the subscribers that have demand for it, and is gone.
///
///     let taps = PassthroughSubject<Int, Never>()
///     let watching = taps.sink { print($0) }
///     taps.send(1)
public final class PassthroughSubject<Output, Failure: Error>: Subject {
    @usableFromInline let broadcast: Broadcast<Output, Failure>
    @usableFromInline let feeds = Feeds(isOpen: false)

    /// Creates a subject.
    @inlinable public init() {
        broadcast = Broadcast(latest: nil, opening: feeds)
    }

    /// Attaches a subscriber.
    @inlinable public func receive(subscriber: some Subscriber<Output, Failure>) {
        broadcast.add(.of(subscriber), keeping: self)
    }

    /// Sends a value to the subscribers that have demand.
    @inlinable public func send(_ input: Output) {
        broadcast.send(input)
    }

    /// Ends the stream.
    @inlinable public func send(completion: Subscribers.Completion<Failure>) {
        broadcast.send(completion: completion)
    }

    /// Asks an upstream for all of its values, from a subscriber's first demand until this subject is freed.
    public func send(subscription: any Subscription) {
        feeds.add(subscription)
    }
}

extension PassthroughSubject: @unchecked Sendable where Output: Sendable {}
