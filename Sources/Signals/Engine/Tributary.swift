/// The subscriber to one upstream among several whose values share an outlet. The outlet finishes when
/// the last of them has. Unlike an `Inlet` it needs no closures, which matters when each value brings one.
@usableFromInline struct Tributary<Downstream: Subscriber>: Subscriber {
    @usableFromInline let outlet: Outlet<Downstream>
    @usableFromInline let link: Link

    @inlinable init(outlet: Outlet<Downstream>, link: Link) {
        self.outlet = outlet
        self.link = link
    }

    @inlinable var combineIdentifier: CombineIdentifier { CombineIdentifier(link) }

    @inlinable func receive(subscription: any Subscription) {
        link.connect(subscription)
    }

    @inlinable func receive(_ input: Downstream.Input) -> Subscribers.Demand {
        if link.isOpen { outlet.send(input, from: link) }
        return .none
    }

    @inlinable func receive(completion: Subscribers.Completion<Downstream.Failure>) {
        if link.complete() { outlet.retire(link, with: completion) }
    }
}
