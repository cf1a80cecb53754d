/// `zip` of two upstreams, from which the other arities are made. Each is asked for all that the subscriber
/// asks for, and at most one of them has values waiting.
@usableFromInline final class ZipJoin<A, B, Downstream: Subscriber> where Downstream.Input == (A, B) {
    @usableFromInline struct Lane<Value> {
        @usableFromInline var waiting = Queue<Value>()
        @usableFromInline var hasFinished = false

        @inlinable init() {}

        @inlinable var isSpent: Bool { hasFinished && waiting.isEmpty }
    }

    @usableFromInline let outlet: Outlet<Downstream>
    @exclusivity(unchecked) @usableFromInline var first = Lane<A>()
    @exclusivity(unchecked) @usableFromInline var second = Lane<B>()

    @inlinable init(_ downstream: Downstream) {
        outlet = Outlet(downstream)
    }

    @inlinable @inline(__always) func attach(
        _ a: some Publisher<A, Downstream.Failure>, _ b: some Publisher<B, Downstream.Failure>
    ) {
        attach(a, finish: { $0.first.hasFinished = true }) { join, value in
            guard let other = join.second.waiting.popFirst() else { return join.first.waiting.append(value) }
            join.outlet.deliver((value, other))
        }
        attach(b, finish: { $0.second.hasFinished = true }) { join, value in
            guard let other = join.first.waiting.popFirst() else { return join.second.waiting.append(value) }
            join.outlet.deliver((other, value))
        }
    }

    @inlinable @inline(__always) func attach<Value>(
        _ upstream: some Publisher<Value, Downstream.Failure>, finish: @escaping (ZipJoin) -> Void,
        take: @escaping (ZipJoin, Value) -> Void
    ) {
        let value = outlet.gated { [self] (value: Value) in
            take(self, value)
            finishIfSpent()
        }
        let completion = outlet.gated { [self] (completion: Subscribers.Completion<Downstream.Failure>) in
            guard case .finished = completion else { return outlet.complete(completion) }
            finish(self)
            finishIfSpent()
        }
        outlet.listen(
            to: upstream, through: outlet.valve.addLink(.matching), value: value, completion: completion)
    }

    @inlinable @inline(__always) func finishIfSpent() {
        if first.isSpent || second.isSpent { outlet.complete() }
    }
}
