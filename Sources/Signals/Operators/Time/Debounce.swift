extension Publisher {
    /// Sends a value once `dueTime` has passed without a newer one. The value that it holds when the
    /// upstream completes is sent before the completion.
    ///
    ///     field.$text.debounce(for: .milliseconds(500), scheduler: DispatchQueue.main)
    @inlinable public func debounce<S: Scheduler>(
        for dueTime: S.SchedulerTimeType.Stride, scheduler: S, options: S.SchedulerOptions? = nil
    ) -> Publishers.Debounce<Self, S> {
        .init(upstream: self, dueTime: dueTime, scheduler: scheduler, options: options)
    }
}

extension Publishers {
    /// The publisher that `debounce(for:scheduler:options:)` returns.
    public struct Debounce<Upstream: Publisher, Context: Scheduler>: Publisher {
        /// The type of the values.
        public typealias Output = Upstream.Output
        /// The type of the failure.
        public typealias Failure = Upstream.Failure

        /// The publisher that this one subscribes to.
        public let upstream: Upstream
        /// How long the upstream must be quiet.
        public let dueTime: Context.SchedulerTimeType.Stride
        /// The scheduler that keeps time and delivers values.
        public let scheduler: Context
        /// Options for the scheduler.
        public let options: Context.SchedulerOptions?

        /// Creates the publisher.
        @inlinable public init(
            upstream: Upstream, dueTime: Context.SchedulerTimeType.Stride, scheduler: Context,
            options: Context.SchedulerOptions?
        ) {
            self.upstream = upstream
            self.dueTime = dueTime
            self.scheduler = scheduler
            self.options = options
        }

        /// Attaches a subscriber.
        @inlinable public func receive(subscriber: some Subscriber<Output, Failure>) {
            let outlet = Outlet(subscriber)
            let held = Cell<Output?>(nil)
            func release() {
                if let value = held.value.take() { outlet.deliver(value, keeping: 1) }
            }
            let alarm = Alarm(outlet.valve, on: scheduler, options: options) { _ in release() }
            let hold = outlet.gated { [dueTime] (value: Output) in
                held.value = value
                alarm.set(after: dueTime)
            }
            outlet.listen(to: upstream, through: outlet.valve.addLink(.unlimited), value: hold) {
                [scheduler, options] in
                outlet.finish($0, on: scheduler, options: options, after: release)
            }
        }
    }
}

extension Outlet {
    /// Completes on a scheduler, straight after `release` has delivered what the operator still holds.
    @inlinable func finish<Context: Scheduler>(
        _ completion: Completion, on scheduler: Context, options: Context.SchedulerOptions?,
        after release: @escaping () -> Void
    ) {
        scheduler.schedule(options: options) {
            self.valve.run {
                release()
                self.complete(completion)
            }
        }
    }
}
