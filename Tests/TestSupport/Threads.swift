import Foundation

/// A value that threads share, under a lock that Thread Sanitizer understands.
public final class Shared<Value>: @unchecked Sendable {
    private let lock = NSLock()
    private var stored: Value

    /// Wraps a value.
    public init(_ value: Value) {
        stored = value
    }

    /// The value now.
    public var value: Value { update { $0 } }

    /// Changes the value.
    @discardableResult
    public func update<Result>(_ body: (inout Value) -> Result) -> Result {
        lock.withLock { body(&stored) }
    }
}

/// Runs a closure on several threads at once. Returns false if they have not all ended within a minute.
public func onThreads(_ count: Int, _ body: @escaping @Sendable (Int) -> Void) -> Bool {
    let group = DispatchGroup()
    for index in 0..<count {
        group.enter()
        Thread.detachNewThread {
            body(index)
            group.leave()
        }
    }
    return group.wait(timeout: .now() + 60) == .success
}

extension DispatchSemaphore {
    /// Waits for a signal. Returns false if none comes within half a minute.
    public func isSignalled() -> Bool { wait(timeout: .now() + 30) == .success }
}
