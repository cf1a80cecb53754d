/// A scheduler whose clock moves only when it is told to, for tests that never sleep.
///
/// Work may be scheduled from any thread. It runs inside `advance`, in order of time and then of arrival.
///
///     let clock = VirtualScheduler()
///     let watching = text.debounce(for: .seconds(1), scheduler: clock).sink { print($0) }
///     clock.advance(by: .seconds(1))
public final class VirtualScheduler: Scheduler, Sendable {
    /// There are no options.
    public typealias SchedulerOptions = Never

    private let agenda = Guarded(Agenda())

    /// Creates a scheduler whose clock stands at zero.
    public init() {}

    /// The present moment.
    public var now: Instant { agenda.withLock { $0.now } }

    /// Virtual time is exact.
    public var minimumTolerance: TimeSpan { .zero }

    /// The moment of the next action, or `nil` if nothing is scheduled.
    public var nextDate: Instant? { agenda.withLock { $0.nextDate } }

    /// Moves the clock on, running all that falls due. With no argument, runs what is due now.
    public func advance(by span: TimeSpan = .zero) {
        advance(to: now.advanced(by: span))
    }

    /// Moves the clock to a moment, running all that falls due.
    public func advance(to date: Instant) {
        while let action = agenda.withLock({ $0.takeNext(dueBy: date) }) {
            action()
        }
    }

    /// Runs an action at the next `advance`.
    public func schedule(options: Never?, _ action: @escaping () -> Void) {
        schedule(after: now, action)
    }

    /// Runs an action when the clock reaches a moment.
    public func schedule(
        after date: Instant, tolerance: TimeSpan, options: Never?, _ action: @escaping () -> Void
    ) {
        _ = agenda.withLock { $0.add(action, at: date, interval: nil) }
    }

    /// Runs an action when the clock reaches a moment, and then at an interval if that is above zero.
    public func schedule(
        after date: Instant, interval: TimeSpan, tolerance: TimeSpan, options: Never?,
        _ action: @escaping () -> Void
    ) -> any Cancellable {
        let id = agenda.withLock { $0.add(action, at: date, interval: interval > .zero ? interval : nil) }
        return AnyCancellable { [agenda] in _ = agenda.withLock { $0.remove(id) } }
    }
}
