/// `zip` of any number of upstreams. Each is asked for all that the subscriber asks for.
@usableFromInline final class ZipJoin<Queues, Downstream: Subscriber> {
    @usableFromInline typealias Lane = (waiting: Int, hasFinished: Bool)

    @usableFromInline let outlet: Outlet<Downstream>
    @usableFromInline let takeRow: (inout Queues) -> Downstream.Input?
    @exclusivity(unchecked) @usableFromInline var queues: Queues
    @exclusivity(unchecked) @usableFromInline var lanes: [Lane]
    @exclusivity(unchecked) @usableFromInline var emptyLanes: Int

    @inlinable init(
        _ downstream: Downstream, count: Int, queues: Queues,
        takeRow: @escaping (inout Queues) -> Downstream.Input?
    ) {
        outlet = Outlet(downstream)
        self.queues = queues
        self.takeRow = takeRow
        lanes = Array(repeating: (0, false), count: count)
        emptyLanes = count
    }

    @inlinable @inline(__always) func attach<Upstream: Publisher>(
        _ upstream: Upstream, at index: Int, append: @escaping (inout Queues, Upstream.Output) -> Void
    ) where Upstream.Failure == Downstream.Failure {
        let take = outlet.gated { [self] (value: Upstream.Output) in
            append(&queues, value)
            lanes[index].waiting += 1
            if lanes[index].waiting == 1 { emptyLanes -= 1 }
            if emptyLanes == 0 { deliverRow() }
        }
        let complete = outlet.gated { [self] (completion: Subscribers.Completion<Upstream.Failure>) in
            lanes[index].hasFinished = true
            if case .finished = completion, lanes[index].waiting > 0 { return }
            outlet.complete(completion)
        }
        outlet.listen(
            to: upstream, through: outlet.valve.addLink(.matching), value: take, completion: complete)
    }

    @inlinable func deliverRow() {
        var isLast = false
        for index in lanes.indices {
            lanes[index].waiting -= 1
            guard lanes[index].waiting == 0 else { continue }
            emptyLanes += 1
            isLast = isLast || lanes[index].hasFinished
        }
        if let row = takeRow(&queues) { outlet.deliver(row) }
        if isLast { outlet.complete() }
    }
}
