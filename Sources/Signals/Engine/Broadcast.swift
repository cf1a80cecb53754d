/// The heart of a subject: sends each value to many subscribers, in one order, inside one gate.
@usableFromInline final class Broadcast<Output, Failure: Error>: Gate, @unchecked Sendable {
    @usableFromInline typealias Seat = Signals.Seat<Output, Failure>
    /// What a seat was keeping alive.
    @usableFromInline typealias Released = (receiver: Receiver<Output, Failure>, owner: AnyObject?)

    @exclusivity(unchecked) @usableFromInline var first: Unmanaged<Seat>?
    @exclusivity(unchecked) @usableFromInline var last: Unmanaged<Seat>?
    @exclusivity(unchecked) @usableFromInline var ending: Subscribers.Completion<Failure>?
    /// The value for subscribers that are new or behind; `nil` in a subject that has no current value.
    @exclusivity(unchecked) @usableFromInline var latest: Output?
    @usableFromInline let keepsLatest: Bool
    /// Opened by a subscriber's first demand.
    @usableFromInline let feeds: Feeds?
    /// The subject, which stays alive for as long as it has subscribers.
    @exclusivity(unchecked) @usableFromInline var owner: AnyObject?

    @inlinable init(latest: Output?, opening feeds: Feeds? = nil) {
        self.latest = latest
        self.feeds = feeds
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
            while let seat = first?.takeUnretainedValue(), let released = remove(seat) {
                if seat.close() { released.receiver.receive(completion: completion) }
            }
        }
    }

    /// Adds a subscriber, whose subscription keeps `owner` alive.
    @inlinable func add(_ receiver: Receiver<Output, Failure>, keeping owner: AnyObject? = nil) {
        guard enter() else { return admit { self.seat(receiver, keeping: owner) } }
        seat(receiver, keeping: owner)
        leave()
    }

    /// Does the seating in the gate. Doing it at once, even during a delivery, lets a sink read a current
    /// value by subscribing.
    @inlinable @inline(__always) func admit(_ seating: @escaping () -> Void) {
        if isHeldByCurrentThread { seating() } else { run(seating) }
    }

    @inlinable func seat(_ receiver: Receiver<Output, Failure>, keeping owner: AnyObject? = nil) {
        let seat = Seat(receiver, wantsRequests: keepsLatest || feeds?.isOpen == false)
        if let ending {
            receiver.receive(subscription: seat)
            if seat.close() { receiver.receive(completion: ending) }
            return
        }
        self.owner = owner
        append(seat)
        seat.onChange = { self.noteChange(of: $0) }
        receiver.receive(subscription: seat)
        catchUp(seat)
    }

    @inlinable func noteChange(of seat: Seat) {
        if !seat.demand.isClosed { feeds?.open() }
        guard tryEnter() else { return enqueue { _ = self.attend(to: seat) } }
        // What a cancel frees may have a `deinit` that waits for a sender, so it must outlive the gate.
        withExtendedLifetime(attend(to: seat)) { leave() }
    }

    @inlinable func attend(to seat: Seat) -> Released? {
        guard !seat.demand.isClosed else { return remove(seat) }
        catchUp(seat)
        return nil
    }

    @inlinable func catchUp(_ seat: Seat) {
        if seat.isBehind, let latest { seat.offer(latest) }
    }

    @inlinable func append(_ seat: Seat) {
        let entry = Unmanaged.passRetained(seat)
        _ = seat.receiver.retain()
        seat.previous = last
        last?.takeUnretainedValue().next = entry
        last = entry
        first = first ?? entry
    }

    @inlinable func remove(_ seat: Seat) -> Released? {
        let isListed = seat.previous != nil || first?.takeUnretainedValue() === seat
        guard isListed else { return nil }
        let (previous, next) = (seat.previous.take(), seat.next.take())
        if let previous { previous.takeUnretainedValue().next = next } else { first = next }
        if let next { next.takeUnretainedValue().previous = previous } else { last = previous }
        defer { Unmanaged.passUnretained(seat).release() }
        return (seat.receiver.takeRetainedValue(), first == nil ? owner.take() : nil)
    }
}
