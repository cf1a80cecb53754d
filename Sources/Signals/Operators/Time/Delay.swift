extension Publisher {
    /// Sends each value, and the completion, some time after it came.
    ///
    ///     replies.delay(for: .seconds(1), scheduler: DispatchQueue.main)
    @inlinable public func delay<S: Scheduler>(
        for interval: S.SchedulerTimeType.Stride, tolerance: S.SchedulerTimeType.Stride? = nil, scheduler: S,
        options: S.SchedulerOptions? = nil
    ) -> Publishers.Delay<Self, S> {
        .init(
            upstream: self, interval: interval, tolerance: tolerance ?? scheduler.minimumTolerance,
            scheduler: scheduler, options: options)
    }
}

extension Publishers {
    /// The publisher that `delay(for:tolerance:scheduler:options:)` returns.
    public struct Delay<Upstream: Publisher, Context: Scheduler>: Publisher {
        /// The type of the values.
        public typealias Output = Upstream.Output
        /// The type of the failure.
        public typealias Failure = Upstream.Failure

        /// The publisher that this one subscribes to.
        public let upstream: Upstream
        /// How long everything waits.
        public let interval: Context.SchedulerTimeType.Stride
        /// How late the scheduler may be.
        public let tolerance: Context.SchedulerTimeType.Stride
        /// The scheduler that keeps time and delivers values.
        public let scheduler: Context
        /// Options for the scheduler.
        public let options: Context.SchedulerOptions?

        /// Creates the publisher.
        @inlinable public init(
            upstream: Upstream, interval: Context.SchedulerTimeType.Stride,
            tolerance: Context.SchedulerTimeType.Stride, scheduler: Context,
            options: Context.SchedulerOptions? = nil
        ) {
            self.upstream = upstream
            self.interval = interval
            self.tolerance = tolerance
            self.scheduler = scheduler
            self.options = options
        }

        /// Attaches a subscriber.
        @inlinable public func receive(subscriber: some Subscriber<Output, Failure>) {
            let outlet = Outlet(subscriber)
            let line = DelayLine(outlet)
            let hold = outlet.gated { [scheduler, interval, tolerance, options] event in
                line.hold(event) { ring in
                    scheduler.startTimer(
                        for: scheduler.now.advanced(by: interval), tolerance: tolerance, options: options,
                        ring)
                }
            }
            outlet.listen(to: upstream, event: hold)
        }
    }
}
