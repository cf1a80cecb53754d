extension Publisher {
    /// Sends a value at once, and then at most one in each `interval`: the latest or the first that came
    /// during it. The value that it holds when the upstream completes is sent before the completion.
    ///
    ///     progress.throttle(for: .milliseconds(100), scheduler: DispatchQueue.main, latest: true)
    @inlinable public func throttle<S: Scheduler>(
        for interval: S.SchedulerTimeType.Stride, scheduler: S, latest: Bool
    ) -> Publishers.Throttle<Self, S> {
        .init(upstream: self, interval: interval, scheduler: scheduler, latest: latest)
    }
}

extension Publishers {
    /// The publisher that `throttle(for:scheduler:latest:)` returns.
    public struct Throttle<Upstream: Publisher, Context: Scheduler>: Publisher {
        /// The type of the values.
        public typealias Output = Upstream.Output
        /// The type of the failure.
        public typealias Failure = Upstream.Failure

        /// The publisher that this one subscribes to.
        public let upstream: Upstream
        /// The least time between values.
        public let interval: Context.SchedulerTimeType.Stride
        /// The scheduler that keeps time and delivers values.
        public let scheduler: Context
        /// Whether to keep an interval's last value rather than its first.
        public let latest: Bool

        /// Creates the publisher.
        @inlinable public init(
            upstream: Upstream, interval: Context.SchedulerTimeType.Stride, scheduler: Context, latest: Bool
        ) {
            self.upstream = upstream
            self.interval = interval
            self.scheduler = scheduler
            self.latest = latest
        }

        /// Attaches a subscriber.
        @inlinable public func receive(subscriber: some Subscriber<Output, Failure>) {
            let outlet = Outlet(subscriber)
            // The value that opened an interval waits only for the scheduler; the other, for the interval's end.
            let held = Cell<(opening: Output?, closing: Output?)>((nil, nil))
            func release() -> Bool {
                guard let value = held.value.opening.take() ?? held.value.closing.take() else { return false }
                if latest || outlet.waiting.isEmpty { outlet.deliver(value, keeping: 1) }
                return true
            }
            let alarm = Alarm(outlet.valve, on: scheduler, options: nil) { alarm in
                if release() { alarm.set(after: interval) }
            }
            let hold = outlet.gated { [latest] (value: Output) in
                if !alarm.isSet {
                    held.value.opening = value
                    alarm.set(after: 0)
                } else if latest || held.value.closing == nil {
                    held.value.closing = value
                }
            }
            outlet.listen(to: upstream, through: outlet.valve.addLink(.unlimited), value: hold) {
                outlet.finish($0, on: scheduler, options: nil) { while release() {} }
            }
        }
    }
}
