import Foundation

extension OperationQueue: Scheduler {
    /// There are no options.
    public struct SchedulerOptions: Sendable {}

    /// An operation queue has no timers of its own.
    private static let timers = DispatchQueue(label: "OperationQueue timers")

    /// The present moment.
    public var now: DateTime { DateTime(Date()) }

    /// No tolerance is needed.
    public var minimumTolerance: TimeSpan { .zero }

    /// Runs an action on the queue.
    public func schedule(options: SchedulerOptions?, _ action: @escaping () -> Void) {
        nonisolated(unsafe) let action = action
        addOperation { action() }
    }

    /// Runs an action on the queue at a moment.
    public func schedule(
        after date: DateTime, tolerance: TimeSpan, options: SchedulerOptions?, _ action: @escaping () -> Void
    ) {
        Self.timers.schedule(after: dispatchTime(of: date), tolerance: tolerance) { self.schedule(action) }
    }

    /// Runs an action on the queue at a moment and then at an interval.
    public func schedule(
        after date: DateTime, interval: TimeSpan, tolerance: TimeSpan, options: SchedulerOptions?,
        _ action: @escaping () -> Void
    ) -> any Cancellable {
        Self.timers.schedule(after: dispatchTime(of: date), interval: interval, tolerance: tolerance) {
            self.schedule(action)
        }
    }

    private func dispatchTime(of date: DateTime) -> DispatchQueue.SchedulerTimeType {
        Self.timers.now.advanced(by: now.distance(to: date))
    }
}
