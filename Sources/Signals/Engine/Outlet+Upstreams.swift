/// The ways in which an operator connects upstreams to its outlet.
extension Outlet {
    /// Subscribes to an upstream. The closures run on its thread, outside the gate.
    @inlinable @inline(__always) func listen<Upstream: Publisher>(
        to upstream: Upstream, through link: Link,
        value: @escaping (Upstream.Output) -> Void,
        completion: @escaping (Subscribers.Completion<Upstream.Failure>) -> Void
    ) {
        guard link.isOpen else { return }
        upstream.subscribe(Inlet(link: link, receiveValue: value, receiveCompletion: completion))
    }

    /// Subscribes to an upstream whose completion is the outlet's.
    @inlinable @inline(__always) func listen<Upstream: Publisher>(
        to upstream: Upstream, at pace: Pace, value: @escaping (Upstream.Output) -> Void
    ) where Upstream.Failure == Downstream.Failure {
        listen(to: upstream, through: valve.addLink(pace), value: value) { self.finish($0) }
    }

    /// Passes on the values of one upstream among several.
    @inlinable @inline(__always) func merge(
        _ upstream: some Publisher<Downstream.Input, Downstream.Failure>, through link: Link
    ) {
        if link.isOpen { upstream.subscribe(Tributary(outlet: self, link: link)) }
    }

    /// Notes that an upstream has completed. A failure, or the last upstream's finish, is passed on.
    @inlinable func retire(_ link: Link, with completion: Completion) {
        if case .failure = completion {
            valve.run {
                if !link.isCancelled { self.complete(completion) }
            }
        } else if valve.removeLink(link) {
            finish()
        }
    }

    /// Wraps a closure so that it runs in the gate, where it may use state that others share.
    @inlinable @inline(__always) func gated<Value>(_ work: @escaping (Value) -> Void) -> (Value) -> Void {
        { [valve] in valve.run(with: $0, work) }
    }
}

extension Outlet {
    /// Passes on the values of one upstream in a succession, each of which inherits the outstanding demand.
    @inlinable @inline(__always) func relay<Upstream: Publisher>(
        _ upstream: Upstream, then next: @escaping (Subscribers.Completion<Upstream.Failure>) -> Void
    ) where Upstream.Output == Downstream.Input {
        let link = valve.addLink(.matching)
        listen(to: upstream, through: link) {
            self.send($0)
        } completion: {
            self.valve.removeLink(link)
            next($0)
        }
    }
}
