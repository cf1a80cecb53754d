import CLinux
import Glibc
import Synchronization

/// Runs forms from a `main` that is not async, such as a `ParsableCommand`'s `run()`, and waits for them.
/// Call it on the main thread.
///
///     let name = try runBlocking { try await TextField("Name").ask() }
@available(*, noasync, message: "await the form itself")
public func runBlocking<Result: Sendable>(_ work: @escaping @MainActor () async throws -> Result) throws
    -> Result
{
    precondition(
        withUnsafeCurrentTask { $0 == nil }, "In a task, await the form instead of using runBlocking.")
    precondition(is_main_thread(), "runBlocking must be called on the main thread.")
    let outcome = Outcome<Result>()
    Task { @MainActor in
        let result: Swift.Result<Result, any Error>
        do { result = .success(try await work()) } catch { result = .failure(error) }
        outcome.result.withLock { $0 = result }
    }
    // Waiting on a semaphore would starve the main actor, so its queue is served here, as a run loop does.
    while true {
        serve_main_queue()
        if let result = outcome.result.withLock({ $0 }) { return try result.get() }
    }
}

private final class Outcome<Value: Sendable>: Sendable {
    let result = Mutex<Result<Value, any Error>?>(nil)
}
