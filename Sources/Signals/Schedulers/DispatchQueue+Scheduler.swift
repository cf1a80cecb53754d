@_exported import Dispatch

extension DispatchQueue: Scheduler {
    /// A moment on the clock that Dispatch keeps.
    public struct SchedulerTimeType: Strideable, Hashable, Sendable {
        /// A length of time.
        public typealias Stride = TimeSpan

        /// The moment as Dispatch writes it.
        public var dispatchTime: DispatchTime

        /// Wraps a moment.
        public init(_ time: DispatchTime) {
            dispatchTime = time
        }

        private var uptime: TimeSpan { .nanoseconds(Int(clamping: dispatchTime.uptimeNanoseconds)) }

        /// The time from this moment to another.
        public func distance(to other: Self) -> TimeSpan { other.uptime - uptime }

        /// The moment that is some time later.
        public func advanced(by span: TimeSpan) -> Self {
            // Zero would mean "now".
            Self(DispatchTime(uptimeNanoseconds: UInt64(max((uptime + span).magnitude, 1))))
        }

        /// Hashes the moment.
        public func hash(into hasher: inout Hasher) {
            hasher.combine(uptime)
        }
    }

    /// How a queue runs scheduled work.
    public struct SchedulerOptions {
        /// The work's quality of service.
        public var qos: DispatchQoS
        /// The work's flags.
        public var flags: DispatchWorkItemFlags
        /// A group for the work to join.
        public var group: DispatchGroup?

        /// Creates options.
        public init(
            qos: DispatchQoS = .unspecified, flags: DispatchWorkItemFlags = [], group: DispatchGroup? = nil
        ) {
            self.qos = qos
            self.flags = flags
            self.group = group
        }
    }

    /// The present moment.
    public var now: SchedulerTimeType { SchedulerTimeType(.now()) }

    /// No tolerance is needed.
    public var minimumTolerance: TimeSpan { .zero }

    /// Runs an action on the queue.
    public func schedule(options: SchedulerOptions?, _ action: @escaping () -> Void) {
        nonisolated(unsafe) let action = action
        let options = options ?? SchedulerOptions()
        async(group: options.group, qos: options.qos, flags: options.flags) { action() }
    }

    /// Runs an action on the queue at a moment.
    public func schedule(
        after date: SchedulerTimeType, tolerance: TimeSpan, options: SchedulerOptions?,
        _ action: @escaping () -> Void
    ) {
        nonisolated(unsafe) let action = action
        let options = options ?? SchedulerOptions()
        asyncAfter(deadline: date.dispatchTime, qos: options.qos, flags: options.flags) { action() }
    }

    /// Runs an action on the queue at a moment and then at an interval.
    public func schedule(
        after date: SchedulerTimeType, interval: TimeSpan, tolerance: TimeSpan, options: SchedulerOptions?,
        _ action: @escaping () -> Void
    ) -> any Cancellable {
        let options = options ?? SchedulerOptions()
        let timer = DispatchSource.makeTimerSource(queue: self)
        timer.schedule(
            deadline: date.dispatchTime, repeating: .nanoseconds(interval.magnitude),
            leeway: .nanoseconds(tolerance.magnitude))
        timer.setEventHandler(qos: options.qos, flags: options.flags, handler: action)
        timer.activate()
        return AnyCancellable(timer.cancel)
    }
}

extension TimeSpan {
    /// The same length as a `DispatchTimeInterval`.
    public init(_ interval: DispatchTimeInterval) {
        switch interval {
        case .seconds(let count): self = .seconds(count)
        case .milliseconds(let count): self = .milliseconds(count)
        case .microseconds(let count): self = .microseconds(count)
        case .nanoseconds(let count): self = .nanoseconds(count)
        default: self = .nanoseconds(.max)
        }
    }
}
