/// For operators that hold values and the completion in one line.
extension Outlet {
    @usableFromInline enum Event {
        case value(Downstream.Input)
        case completion(Completion)
    }

    /// Subscribes to an upstream, passing it the subscriber's demand.
    @inlinable @inline(__always) func listen(
        to upstream: some Publisher<Downstream.Input, Downstream.Failure>, event: @escaping (Event) -> Void
    ) {
        listen(to: upstream, through: valve.addLink(.matching)) {
            event(.value($0))
        } completion: {
            event(.completion($0))
        }
    }

    /// Call in the gate.
    @inlinable func deliver(event: Event) {
        switch event {
        case .value(let value): deliver(value)
        case .completion(let completion): complete(completion)
        }
    }
}
