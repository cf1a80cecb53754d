import Glibc
import Synchronization

/// Guards a few instructions. Never call a user's code, or drop a user's object, while holding it.
///
/// It costs half of what `Mutex` does, needs no allocation, and Thread Sanitizer understands it.
@usableFromInline struct BriefLock: ~Copyable, Sendable {
    @usableFromInline let isLocked = Atomic(false)

    @inlinable init() {}

    @inlinable @inline(__always) func withLock<Result>(_ body: () -> Result) -> Result {
        if isLocked.exchange(true, ordering: .acquiring) {
            wait()
        }
        defer { isLocked.store(false, ordering: .releasing) }
        return body()
    }

    @usableFromInline @inline(never) func wait() {
        var attempts = 0
        while isLocked.exchange(true, ordering: .acquiring) {
            attempts += 1
            // Yielding never lets a holder of lower priority run; sleeping does.
            _ = attempts < 100 ? sched_yield() : usleep(50)
        }
    }
}

/// A value that any thread may read or change, under a `BriefLock`.
@usableFromInline final class Guarded<Value>: @unchecked Sendable {
    @usableFromInline let lock = BriefLock()
    @exclusivity(unchecked) @usableFromInline var value: Value

    @inlinable init(_ value: Value) {
        self.value = value
    }

    @inlinable @inline(__always) func withLock<Result>(_ body: (inout Value) -> Result) -> Result {
        lock.withLock { body(&value) }
    }

    @inlinable var current: Value { withLock { $0 } }

    /// Returns the old value, so that it is freed outside the lock.
    @discardableResult
    @inlinable func replace(with newValue: Value) -> Value {
        withLock { exchange(&$0, with: newValue) }
    }
}
