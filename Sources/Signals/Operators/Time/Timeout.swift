extension Publisher {
    /// Ends if `interval` passes without a value: with `customError` if there is one, or else by finishing.
    ///
    ///     download.timeout(.seconds(5), scheduler: DispatchQueue.main) { .timedOut }
    @inlinable public func timeout<S: Scheduler>(
        _ interval: S.SchedulerTimeType.Stride, scheduler: S, options: S.SchedulerOptions? = nil,
        customError: (() -> Failure)? = nil
    ) -> Publishers.Timeout<Self, S> {
        .init(
            upstream: self, interval: interval, scheduler: scheduler, options: options,
            customError: customError)
    }
}

extension Publishers {
    /// The publisher that `timeout(_:scheduler:options:customError:)` returns.
    public struct Timeout<Upstream: Publisher, Context: Scheduler>: Publisher {
        /// The type of the values.
        public typealias Output = Upstream.Output
        /// The type of the failure.
        public typealias Failure = Upstream.Failure

        /// The publisher that this one subscribes to.
        public let upstream: Upstream
        /// The longest silence that is allowed.
        public let interval: Context.SchedulerTimeType.Stride
        /// The scheduler that keeps time and delivers values.
        public let scheduler: Context
        /// Options for the scheduler.
        public let options: Context.SchedulerOptions?
        /// The closure that makes the failure.
        public let customError: (() -> Failure)?

        /// Creates the publisher.
        @inlinable public init(
            upstream: Upstream, interval: Context.SchedulerTimeType.Stride, scheduler: Context,
            options: Context.SchedulerOptions?, customError: (() -> Failure)?
        ) {
            self.upstream = upstream
            self.interval = interval
            self.scheduler = scheduler
            self.options = options
            self.customError = customError
        }

        /// Attaches a subscriber.
        @inlinable public func receive(subscriber: some Subscriber<Output, Failure>) {
            let outlet = Outlet(subscriber)
            let alarm = Alarm(outlet.valve, on: scheduler, options: options) { [customError] _ in
                outlet.complete(customError.map { .failure($0()) } ?? .finished)
            }
            let pass = outlet.gated { [interval] (value: Output) in
                alarm.set(after: interval)
                outlet.deliver(value)
            }
            outlet.listen(to: upstream.receive(on: scheduler, options: options), at: .matching, value: pass)
            outlet.valve.run { [interval] in alarm.set(after: interval) }
        }
    }
}
