import Synchronization

/// A subscriber's outstanding demand, and whether it has gone. With unlimited demand, a value costs one load.
@usableFromInline struct DemandCounter: ~Copyable, Sendable {
    /// Negative once closed.
    @usableFromInline let count = Atomic(0)

    @inlinable init() {}

    @inlinable var isClosed: Bool { count.load(ordering: .acquiring) < 0 }
    @inlinable var outstanding: Subscribers.Demand { .max(max(count.load(ordering: .acquiring), 0)) }

    /// Adds demand, and returns what there was before; `nil` if the demand changes nothing.
    @discardableResult
    @inlinable @inline(__always) func add(_ demand: Subscribers.Demand) -> Subscribers.Demand? {
        guard demand > 0 else { return nil }
        while true {
            let old = count.load(ordering: .relaxed)
            guard old >= 0, old != .max else { return nil }
            if replace(old, with: (demand + old).count) { return .max(old) }
        }
    }

    /// Uses up the demand for one value, if there is any.
    @inlinable @inline(__always) func take() -> Bool {
        while true {
            let old = count.load(ordering: .acquiring)
            guard old > 0 else { return false }
            if old == .max || replace(old, with: old - 1) { return true }
        }
    }

    /// Ends all demand for good. Returns true to the first caller only.
    @inlinable func close() -> Bool {
        count.exchange(-1, ordering: .acquiringAndReleasing) >= 0
    }

    @inlinable @inline(__always) func replace(_ old: Int, with new: Int) -> Bool {
        count.compareExchange(expected: old, desired: new, ordering: .acquiringAndReleasing).exchanged
    }
}
