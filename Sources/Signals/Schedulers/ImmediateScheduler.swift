/// Runs every action at once, on the calling thread, whatever its date. A repeating action runs once.
public struct ImmediateScheduler: Scheduler, Sendable {
    /// There are no options.
    public typealias SchedulerOptions = Never

    /// The one instance.
    public static let shared = ImmediateScheduler()

    /// This clock stands still.
    public var now: Instant { Instant() }

    /// No tolerance is needed.
    public var minimumTolerance: TimeSpan { .zero }

    /// Runs an action.
    public func schedule(options: Never?, _ action: @escaping () -> Void) {
        action()
    }

    /// Runs an action now.
    public func schedule(
        after date: Instant, tolerance: TimeSpan, options: Never?, _ action: @escaping () -> Void
    ) {
        action()
    }

    /// Runs an action now, once.
    public func schedule(
        after date: Instant, interval: TimeSpan, tolerance: TimeSpan, options: Never?,
        _ action: @escaping () -> Void
    ) -> any Cancellable {
        action()
        return Subscriptions.empty
    }
}
