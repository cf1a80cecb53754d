/// Any scheduler behind one type, so that the same code runs on a real queue and on virtual time.
///
///     let scheduler = isTest ? AnyScheduler(VirtualScheduler()) : AnyScheduler(DispatchQueue.main)
public final class AnyScheduler: Scheduler, @unchecked Sendable {
    /// There are no options.
    public typealias SchedulerOptions = Never
    private typealias Action = () -> Void

    private let elapsed: () -> TimeSpan
    private let soon: (@escaping Action) -> Void
    private let once: (Instant, TimeSpan, @escaping Action) -> Void
    private let repeatedly: (Instant, TimeSpan, TimeSpan, @escaping Action) -> any Cancellable

    /// The smallest tolerance that the wrapped scheduler can keep to.
    public let minimumTolerance: TimeSpan

    /// Wraps a scheduler. The new clock starts at zero.
    @specialized(where Base == DispatchQueue)
    public init<Base: Scheduler & Sendable>(_ base: Base) where Base.SchedulerTimeType.Stride == TimeSpan {
        let start = base.now
        minimumTolerance = base.minimumTolerance
        elapsed = { start.distance(to: base.now) }
        soon = base.schedule
        once = { base.schedule(after: start.advanced(by: $0.elapsed), tolerance: $1, $2) }
        repeatedly = { base.schedule(after: start.advanced(by: $0.elapsed), interval: $1, tolerance: $2, $3) }
    }

    /// The present moment.
    public var now: Instant { Instant(elapsed()) }

    /// Runs an action as soon as possible.
    public func schedule(options: Never?, _ action: @escaping () -> Void) {
        soon(action)
    }

    /// Runs an action at a moment.
    public func schedule(
        after date: Instant, tolerance: TimeSpan, options: Never?, _ action: @escaping () -> Void
    ) {
        once(date, tolerance, action)
    }

    /// Runs an action at a moment and then at an interval.
    public func schedule(
        after date: Instant, interval: TimeSpan, tolerance: TimeSpan, options: Never?,
        _ action: @escaping () -> Void
    ) -> any Cancellable {
        repeatedly(date, interval, tolerance, action)
    }
}
