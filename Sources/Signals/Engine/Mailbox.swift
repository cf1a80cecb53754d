/// Holds the events that are on their way to a scheduler, which has one job for each.
///
/// A job delivers the oldest event rather than its own. On a serial scheduler the two are the same, and on
/// a concurrent one this keeps the order.
@usableFromInline final class Mailbox<Downstream: Subscriber> {
    @usableFromInline let outlet: Outlet<Downstream>
    @usableFromInline let events = Guarded(Queue<Outlet<Downstream>.Event>())
    /// Lets concurrent jobs leave their work to one thread instead of each blocking its own.
    @usableFromInline let turn = Gate()

    @inlinable init(_ outlet: Outlet<Downstream>) {
        self.outlet = outlet
    }

    @inlinable func add(_ event: Outlet<Downstream>.Event) {
        events.withLock { $0.append(event) }
    }

    @inlinable func deliverOldest() {
        turn.post { [self] in
            guard let event = events.withLock({ $0.popFirst() }) else { return }
            outlet.valve.run(with: event, outlet.deliver(event:))
        }
    }
}
