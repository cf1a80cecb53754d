/// Carries values to a scheduler. One job at a time delivers all that have arrived, which keeps their order
/// on a concurrent queue and makes a burst cost one job.
@usableFromInline final class Mailbox<Value, Failure: Error> {
    @usableFromInline let schedule: (@escaping () -> Void) -> Void
    @usableFromInline let deliverValue: (Value) -> Void
    @usableFromInline let deliverCompletion: (Subscribers.Completion<Failure>) -> Void
    @usableFromInline let lock = BriefLock()
    @exclusivity(unchecked) @usableFromInline var values: [Value] = []
    @exclusivity(unchecked) @usableFromInline var ending: Subscribers.Completion<Failure>?
    @exclusivity(unchecked) @usableFromInline var isScheduled = false

    @inlinable init(
        schedule: @escaping (@escaping () -> Void) -> Void, value: @escaping (Value) -> Void,
        completion: @escaping (Subscribers.Completion<Failure>) -> Void
    ) {
        self.schedule = schedule
        deliverValue = value
        deliverCompletion = completion
    }

    @inlinable func post(_ value: Value) {
        change { values.append(value) }
    }

    @inlinable func post(completion: Subscribers.Completion<Failure>) {
        change { ending = completion }
    }

    @inlinable @inline(__always) func change(_ body: () -> Void) {
        let wasScheduled = lock.withLock {
            body()
            return exchange(&isScheduled, with: true)
        }
        if !wasScheduled { scheduleDelivery() }
    }

    /// Turns the recursion of a scheduler that runs jobs at once into a loop.
    @usableFromInline let trampoline = Gate()

    @inlinable func scheduleDelivery() {
        trampoline.post { self.schedule { self.deliver() } }
    }

    @inlinable func deliver() {
        let (batch, completion) = lock.withLock { (exchange(&values, with: []), ending.take()) }
        batch.forEach(deliverValue)
        if let completion { return deliverCompletion(completion) }
        let hasMore = lock.withLock {
            isScheduled = !values.isEmpty || ending != nil
            return isScheduled
        }
        // A new job, rather than a loop, lets the scheduler's other work have its turn.
        if hasMore { scheduleDelivery() }
    }
}
