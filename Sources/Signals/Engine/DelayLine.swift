/// Holds events until they are due. Each has a timer of its own, which gives it its place among the
/// scheduler's other work. Use it in the outlet's gate; it stops with the outlet's valve.
@usableFromInline final class DelayLine<Downstream: Subscriber> {
    @usableFromInline typealias Event = Outlet<Downstream>.Event

    @usableFromInline let outlet: Outlet<Downstream>
    @usableFromInline var entries = Queue<(number: Int, event: Event, timer: AnyCancellable)>()
    @usableFromInline var lastNumber = 0
    @usableFromInline var hasStopped = false

    @inlinable init(_ outlet: Outlet<Downstream>) {
        self.outlet = outlet
        outlet.valve.onStop {
            outlet.valve.post {
                self.hasStopped = true
                self.entries = Queue()
            }
        }
    }

    @inlinable func hold(_ event: Event, startTimer: (@escaping () -> Void) -> any Cancellable) {
        guard !hasStopped else { return }
        lastNumber += 1
        let number = lastNumber
        let timer = startTimer { [self] in outlet.valve.run { self.release(through: number) } }
        entries.append((number, event, AnyCancellable(timer)))
    }

    /// Earlier events go first, in case their timers are late.
    @inlinable func release(through number: Int) {
        while let entry = entries.first, entry.number <= number {
            _ = entries.popFirst()
            entry.timer.cancel()
            outlet.deliver(event: entry.event)
        }
    }
}
