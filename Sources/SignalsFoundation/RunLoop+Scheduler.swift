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
        if isServedByMainQueue(in: .default) { return DispatchQueue.main.schedule(action) }
        nonisolated(unsafe) let action = action
        perform { action() }
        // `perform` does not wake a run loop that is asleep; a timer that is due does.
        addTimer(at: now, in: .default) {}
    }

    /// Runs an action on the run loop at a moment.
    public func schedule(
        after date: DateTime, tolerance: TimeSpan, options: SchedulerOptions?, _ action: @escaping () -> Void
    ) {
        if isServedByMainQueue(in: .default) {
            return DispatchQueue.main.schedule(after: date.onMainQueue, tolerance: tolerance, action)
        }
        addTimer(at: date, tolerance: tolerance, in: .default, action)
    }

    /// Runs an action on the run loop at a moment and then at an interval.
    public func schedule(
        after date: DateTime, interval: TimeSpan, tolerance: TimeSpan, options: SchedulerOptions?,
        _ action: @escaping () -> Void
    ) -> any Cancellable {
        startTimer(at: date, interval: interval, tolerance: tolerance, in: .default, action)
    }

    func startTimer(
        at date: DateTime, interval: TimeSpan, tolerance: TimeSpan, in mode: Mode,
        _ action: @escaping () -> Void
    ) -> AnyCancellable {
        guard isServedByMainQueue(in: mode) else {
            let timer = addTimer(at: date, interval: interval, tolerance: tolerance, in: mode, action)
            return AnyCancellable(timer.invalidate)
        }
        // A run loop fires once for an interval of zero, where Dispatch would spin.
        let period = interval > 0 ? interval : .nanoseconds(.max)
        return AnyCancellable(
            DispatchQueue.main.schedule(
                after: date.onMainQueue, interval: period, tolerance: tolerance, action))
    }

    /// Nothing runs the main run loop under an async `main`. The main queue is served there, and also by
    /// the main run loop in its usual modes, so work that is put on it runs in both kinds of program.
    private func isServedByMainQueue(in mode: Mode) -> Bool {
        self === RunLoop.main && (mode == .default || mode == .common)
    }

    @discardableResult
    private func addTimer(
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

extension DateTime {
    fileprivate var onMainQueue: DispatchQueue.SchedulerTimeType {
        let wait = TimeSpan(date.timeIntervalSinceNow)
        return DispatchQueue.main.now.advanced(by: wait)
    }
}
