/// The subject behind `share(replay:)`.
@usableFromInline final class ReplaySubject<Output, Failure: Error>: Subject {
    @usableFromInline let broadcast: Broadcast<Output, Failure>
    @usableFromInline let count: Int
    @exclusivity(unchecked) @usableFromInline var history = Queue<Output>()

    @inlinable init(count: Int) {
        precondition(count >= 0, "share(replay:) needs a count of zero or more.")
        broadcast = Broadcast(latest: nil)
        self.count = count
    }

    @inlinable func receive(subscriber: some Subscriber<Output, Failure>) {
        let outlet = Outlet(subscriber)
        let link = outlet.valve.addEagerLink()
        let inlet = Inlet(
            link: link, receiveValue: { [count] in outlet.send($0, keeping: count) },
            receiveCompletion: outlet.finish)
        broadcast.admit { [self] in
            history.elements.forEach(inlet.receiveValue)
            broadcast.seat(.of(inlet))
        }
    }

    @inlinable func send(_ value: Output) {
        guard broadcast.enter() else { return broadcast.enqueue { self.deliver(value) } }
        deliver(value)
        broadcast.leave()
    }

    @inlinable func send(completion: Subscribers.Completion<Failure>) {
        broadcast.send(completion: completion)
    }

    @inlinable func send(subscription: any Subscription) {
        subscription.request(.unlimited)
    }

    @inlinable func deliver(_ value: Output) {
        history.append(value)
        if history.count > count { _ = history.popFirst() }
        broadcast.deliver(value)
    }
}
