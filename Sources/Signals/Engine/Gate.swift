import Glibc
import Synchronization

/// Serial delivery: lets one thread at a time do work, and never lets work nest.
///
/// A thread that finds the gate taken waits for it, which holds a fast sender to the pace of a slow
/// subscriber. Where waiting would never end (the thread is itself the holder, or the holder is waiting
/// for it) the work is queued instead, and the holder does it before leaving.
@usableFromInline class Gate: @unchecked Sendable {
    /// The holder's thread, or zero. Threads are aligned addresses, so the low bits are free for flags.
    @usableFromInline let word = Atomic<UInt>(0)
    @inlinable static var hasBacklog: UInt { 1 }
    @inlinable static var hasWaiters: UInt { 2 }
    @inlinable static var flags: UInt { hasBacklog | hasWaiters }

    @usableFromInline let lock = BriefLock()
    @exclusivity(unchecked) private final var backlog: [() -> Void] = []

    /// A gate on which the holder queued work to break a deadlock. The holder waits for it after leaving
    /// this one, so that it cannot queue without bound.
    @exclusivity(unchecked) final var gateToAwait: Gate?

    @usableFromInline init() {}

    @inlinable static var currentThread: UInt { pthread_self() }
    @inlinable final var holder: UInt { word.load(ordering: .acquiring) & ~Self.flags }
    @inlinable final var isHeldByCurrentThread: Bool { holder == Self.currentThread }

    /// Does `work` in the gate, having waited for it if need be.
    @inlinable final func run(_ work: @escaping () -> Void) {
        guard enter() else { return enqueue(work) }
        work()
        leave()
    }

    /// Like `run(_:)`, but it allocates nothing unless the work must be queued.
    @inlinable @inline(__always) final func run<Value>(with value: Value, _ work: @escaping (Value) -> Void) {
        guard enter() else { return enqueue { work(value) } }
        work(value)
        leave()
    }

    /// Does `work` now if the gate is free, and otherwise leaves it to the holder. Never waits.
    @inlinable final func post(_ work: @escaping () -> Void) {
        guard tryEnter() else { return enqueue(work) }
        work()
        leave()
    }

    /// Takes the gate, or returns false if waiting for it would deadlock; then `enqueue` the work.
    @inlinable @inline(__always) final func enter() -> Bool {
        tryEnter() || waitToEnter()
    }

    @inlinable @inline(__always) final func tryEnter() -> Bool {
        replaceWord(0, with: Gate.currentThread)
    }

    @inlinable @inline(__always) final func leave() {
        let state = word.load(ordering: .relaxed)
        if state & Gate.flags != 0 || !replaceWord(state, with: 0) {
            drainAndLeave()
        }
    }

    @inlinable @inline(__always) final func replaceWord(_ expected: UInt, with desired: UInt) -> Bool {
        word.compareExchange(expected: expected, desired: desired, ordering: .acquiringAndReleasing).exchanged
    }

    @usableFromInline final func waitToEnter() -> Bool {
        !isHeldByCurrentThread && WaitingRoom.shared.wait(for: self)
    }

    @usableFromInline final func enqueue(_ work: @escaping () -> Void) {
        lock.withLock { backlog.append(work) }
        while true {
            let state = word.load(ordering: .relaxed)
            let holder = state == 0 ? Self.currentThread : state
            guard replaceWord(state, with: holder | Self.hasBacklog) else { continue }
            if state == 0 {
                drainAndLeave()
            }
            return
        }
    }

    @usableFromInline final func drainAndLeave() {
        while true {
            let state = word.load(ordering: .acquiring)
            if state & Self.hasBacklog != 0 {
                word.bitwiseAnd(~Self.hasBacklog, ordering: .acquiringAndReleasing)
                for work in lock.withLock({ exchange(&backlog, with: []) }) {
                    work()
                }
            } else if state & Self.hasWaiters == 0 {
                if replaceWord(state, with: 0) { return }
            } else if WaitingRoom.shared.release(self, from: state) {
                return
            }
        }
    }
}
