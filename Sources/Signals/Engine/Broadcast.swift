/// The heart of a subject: sends each value to many subscribers, in one order, inside one gate.
@usableFromInline final class Broadcast<Output, Failure: Error>: Gate, @unchecked Sendable {
    /// A subscriber, in a doubly linked list. The list owns it through an unbalanced retain and its fields
    /// are constants, so that a delivery needs no reference counting.
    @usableFromInline final class Seat {
        @usableFromInline let ticket: Ticket
        @usableFromInline let subscriber: AnySubscriber<Output, Failure>
        @exclusivity(unchecked) @usableFromInline var next: Unmanaged<Seat>?
        @exclusivity(unchecked) @usableFromInline var previous: Unmanaged<Seat>?
        /// Whether the subscriber has yet to see the latest value.
        @exclusivity(unchecked) @usableFromInline var isBehind = true

        @inlinable init(_ subscriber: AnySubscriber<Output, Failure>, ticket: Ticket) {
            self.subscriber = subscriber
            self.ticket = ticket
        }

        @inlinable @inline(__always) func offer(_ value: Output) {
            isBehind = !ticket.demand.take()
            if !isBehind { ticket.demand.add(subscriber.receive(value)) }
        }
    }

    @exclusivity(unchecked) @usableFromInline var first: Unmanaged<Seat>?
    @exclusivity(unchecked) @usableFromInline var last: Unmanaged<Seat>?
    @exclusivity(unchecked) @usableFromInline var ending: Subscribers.Completion<Failure>?
    /// The value for subscribers that are new or behind; `nil` in a subject that has no current value.
    @exclusivity(unchecked) @usableFromInline var latest: Output?
    @usableFromInline let keepsLatest: Bool

    @inlinable init(latest: Output?) {
        self.latest = latest
        keepsLatest = latest != nil
    }

    @inlinable @inline(__always) func send(_ value: Output) {
        guard enter() else { return enqueue { self.deliver(value) } }
        deliver(value)
        leave()
    }

    /// Call in the gate. Those who subscribe during the delivery are not part of it.
    @inlinable @inline(__always) func deliver(_ value: Output) {
        if keepsLatest { latest = value }
        let final = last?.toOpaque()
        var cursor = first
        while let seat = cursor {
            cursor = seat._withUnsafeGuaranteedRef {
                $0.offer(value)
                return seat.toOpaque() == final ? nil : $0.next
            }
        }
    }

    @inlinable func send(completion: Subscribers.Completion<Failure>) {
        run { [self] in
            guard ending == nil else { return }
            ending = completion
            while let seat = first?.takeUnretainedValue() {
                remove(seat)
                if seat.ticket.close() { seat.subscriber.receive(completion: completion) }
            }
        }
    }

    /// Adds a subscriber, whose subscription keeps `owner` alive. `feeds` are opened by its first demand.
    @inlinable func add(
        _ subscriber: AnySubscriber<Output, Failure>, keeping owner: AnyObject? = nil,
        opening feeds: Feeds? = nil
    ) {
        guard enter() else { return admit { self.seat(subscriber, keeping: owner, opening: feeds) } }
        seat(subscriber, keeping: owner, opening: feeds)
        leave()
    }

    /// Does the seating in the gate. Doing it at once, even during a delivery, lets a sink read a current
    /// value by subscribing.
    @inlinable @inline(__always) func admit(_ seating: @escaping () -> Void) {
        if isHeldByCurrentThread { seating() } else { run(seating) }
    }

    @inlinable func seat(
        _ subscriber: AnySubscriber<Output, Failure>, keeping owner: AnyObject? = nil,
        opening feeds: Feeds? = nil
    ) {
        let ticket = Ticket(wantsRequests: keepsLatest || feeds != nil)
        if let ending {
            subscriber.receive(subscription: ticket)
            if ticket.close() { subscriber.receive(completion: ending) }
            return
        }
        let seat = Seat(subscriber, ticket: ticket)
        append(seat)
        ticket.onChange = {
            defer { withExtendedLifetime(owner) {} }
            if let feeds, !seat.ticket.demand.isClosed { feeds.open() }
            guard self.tryEnter() else { return self.enqueue { self.attend(to: seat) } }
            self.attend(to: seat)
            self.leave()
        }
        subscriber.receive(subscription: ticket)
        catchUp(seat)
    }

    @inlinable func attend(to seat: Seat) {
        if seat.ticket.demand.isClosed {
            remove(seat)
        } else {
            catchUp(seat)
        }
    }

    @inlinable func catchUp(_ seat: Seat) {
        if seat.isBehind, let latest { seat.offer(latest) }
    }

    @inlinable func append(_ seat: Seat) {
        let entry = Unmanaged.passRetained(seat)
        seat.previous = last
        last?.takeUnretainedValue().next = entry
        last = entry
        first = first ?? entry
    }

    @inlinable func remove(_ seat: Seat) {
        let isListed = seat.previous != nil || first?.takeUnretainedValue() === seat
        guard isListed else { return }
        let (previous, next) = (seat.previous.take(), seat.next.take())
        if let previous { previous.takeUnretainedValue().next = next } else { first = next }
        if let next { next.takeUnretainedValue().previous = previous } else { last = previous }
        Unmanaged.passUnretained(seat).release()
    }
}
