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
