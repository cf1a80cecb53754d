/// An operator's one-shot timer. It is set and rings in a valve's gate, and stops with the valve.
///
/// Putting it off touches no timer: the one that is running finds the new time when it fires. So a burst of
/// values through `debounce` costs one timer, not one each.
@usableFromInline final class Alarm<Context: Scheduler> {
    @usableFromInline let valve: Valve
    @usableFromInline let scheduler: Context
    @usableFromInline let tolerance: Context.SchedulerTimeType.Stride
    @usableFromInline let options: Context.SchedulerOptions?
    @exclusivity(unchecked) @usableFromInline var due: Context.SchedulerTimeType?
    @exclusivity(unchecked) @usableFromInline var timer: (any Cancellable)?
    @exclusivity(unchecked) @usableFromInline var ring: (() -> Void)?
    /// Tells the running timer from those before it, which may fire again before they see their cancel.
    @exclusivity(unchecked) @usableFromInline var generation = 0

    @inlinable init(
        _ valve: Valve, on scheduler: Context, tolerance: Context.SchedulerTimeType.Stride? = nil,
        options: Context.SchedulerOptions?, ring: @escaping (Alarm) -> Void
    ) {
        self.valve = valve
        self.scheduler = scheduler
        self.tolerance = tolerance ?? scheduler.minimumTolerance
        self.options = options
        self.ring = { ring(self) }
        valve.onStop {
            valve.post {
                self.ring = nil
                self.stopTimer()
            }
        }
    }

    @inlinable var isSet: Bool { due != nil }

    @inlinable func set(after interval: Context.SchedulerTimeType.Stride) {
        set(for: scheduler.now.advanced(by: interval))
    }

    /// Sets the alarm, or puts it off. It cannot be brought forward.
    @inlinable func set(for date: Context.SchedulerTimeType) {
        if exchange(&due, with: date) == nil { startTimer(for: date) }
    }

    @inlinable func startTimer(for date: Context.SchedulerTimeType) {
        guard ring != nil else { return }
        let generation = generation
        timer = scheduler.startTimer(for: date, tolerance: tolerance, options: options) {
            self.valve.run {
                if generation == self.generation { self.fire(at: date) }
            }
        }
    }

    @inlinable func stopTimer() {
        generation += 1
        timer.take()?.cancel()
    }

    @inlinable func fire(at date: Context.SchedulerTimeType) {
        stopTimer()
        if let due, due > date { return startTimer(for: due) }
        due = nil
        ring?()
    }
}

extension Scheduler {
    /// A timer to cancel once it has fired: the only kind that a scheduler can cancel is the repeating one.
    @inlinable func startTimer(
        for date: SchedulerTimeType, tolerance: SchedulerTimeType.Stride, options: SchedulerOptions?,
        _ action: @escaping () -> Void
    ) -> any Cancellable {
        schedule(after: date, interval: .seconds(3600), tolerance: tolerance, options: options, action)
    }
}
