import Foundation

extension RunLoop: Scheduler {
    /// There are no options.
    public struct SchedulerOptions: Sendable {}

    /// The present moment.
    public var now: DateTime { DateTime(Date()) }

    /// No tolerance is needed.
    public var minimumTolerance: TimeSpan { .zero }

    /// Runs an action on the run loop.
    public func schedule(options: SchedulerOptions?, _ action: @escaping () -> Void) {
        nonisolated(unsafe) let action = action
        perform { action() }
        // `perform` does not wake a run loop that is asleep; a timer that is due does.
        addTimer(at: now, in: .default) {}
    }

    /// Runs an action on the run loop at a moment.
    public func schedule(
        after date: DateTime, tolerance: TimeSpan, options: SchedulerOptions?, _ action: @escaping () -> Void
    ) {
        addTimer(at: date, tolerance: tolerance, in: .default, action)
    }

    /// Runs an action on the run loop at a moment and then at an interval.
    public func schedule(
        after date: DateTime, interval: TimeSpan, tolerance: TimeSpan, options: SchedulerOptions?,
        _ action: @escaping () -> Void
    ) -> any Cancellable {
        AnyCancellable(
            addTimer(at: date, interval: interval, tolerance: tolerance, in: .default, action).invalidate)
    }

    @discardableResult
    func addTimer(
        at date: DateTime, interval: TimeSpan = 0, tolerance: TimeSpan = 0, in mode: Mode,
        _ action: @escaping () -> Void
    ) -> Timer {
        nonisolated(unsafe) let action = action
        let timer = Timer(fire: date.date, interval: interval.timeInterval, repeats: interval > 0) { _ in
            action()
        }
        timer.tolerance = tolerance.timeInterval
        add(timer, forMode: mode)
        return timer
    }
}
