/// A broadcast with a value that any thread can read, for `CurrentValueSubject` and `@Published`.
@usableFromInline final class CurrentValue<Value, Failure: Error>: @unchecked Sendable {
    @usableFromInline let broadcast: Broadcast<Value, Failure>
    @usableFromInline let stored: Guarded<Value>
    /// Counts values that were set during a delivery, and so outrank the value being delivered.
    @exclusivity(unchecked) @usableFromInline var overtakings = 0

    @inlinable init(_ value: Value) {
        broadcast = Broadcast(latest: value)
        stored = Guarded(value)
    }

    /// Delivers a value, and stores it before or after doing so.
    @inlinable @inline(__always) func set(_ value: Value, storingFirst: Bool, evenIfEnded: Bool = false) {
        guard broadcast.enter() else {
            // The holder is this thread or is waiting for it, so nothing else is running in the gate.
            overtakings &+= 1
            store(value, evenIfEnded: evenIfEnded)
            return broadcast.enqueue { self.broadcast.deliver(value) }
        }
        let before = overtakings
        if storingFirst { store(value, evenIfEnded: evenIfEnded) }
        broadcast.deliver(value)
        if !storingFirst && overtakings == before { store(value, evenIfEnded: evenIfEnded) }
        broadcast.leave()
    }

    @inlinable @inline(__always) func store(_ value: Value, evenIfEnded: Bool) {
        if evenIfEnded || broadcast.ending == nil { stored.replace(with: value) }
    }
}
