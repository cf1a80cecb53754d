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
