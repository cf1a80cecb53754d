extension Publisher {
    /// Sends the values of each period as an array, and nothing for a period that had none.
    ///
    ///     edits.collect(.byTime(DispatchQueue.main, .seconds(1)))
    @inlinable public func collect<S: Scheduler>(
        _ strategy: Publishers.TimeGroupingStrategy<S>, options: S.SchedulerOptions? = nil
    ) -> Publishers.CollectByTime<Self, S> {
        .init(upstream: self, strategy: strategy, options: options)
    }
}

extension Publishers {
    /// When `collect(_:options:)` sends an array.
    @frozen public enum TimeGroupingStrategy<Context: Scheduler> {
        /// At the end of each period.
        case byTime(Context, Context.SchedulerTimeType.Stride)
        /// At the end of each period, and as soon as the array has this many values.
        case byTimeOrCount(Context, Context.SchedulerTimeType.Stride, Int)
    }

    /// The publisher that `collect(_:options:)` returns.
    public struct CollectByTime<Upstream: Publisher, Context: Scheduler>: Publisher {
        /// The type of the values.
        public typealias Output = [Upstream.Output]
        /// The type of the failure.
        public typealias Failure = Upstream.Failure

        /// The publisher that this one subscribes to.
        public let upstream: Upstream
        /// When an array is sent.
        public let strategy: TimeGroupingStrategy<Context>
        /// Options for the scheduler.
        public let options: Context.SchedulerOptions?

        /// Creates the publisher.
        @inlinable public init(
            upstream: Upstream, strategy: TimeGroupingStrategy<Context>, options: Context.SchedulerOptions?
        ) {
            self.upstream = upstream
            self.strategy = strategy
            self.options = options
        }

        /// Attaches a subscriber.
        @inlinable public func receive(subscriber: some Subscriber<Output, Failure>) {
            let (scheduler, period, limit) =
                switch strategy {
                case .byTime(let scheduler, let period): (scheduler, period, Int.max)
                case .byTimeOrCount(let scheduler, let period, let count): (scheduler, period, count)
                }
            let outlet = Outlet(subscriber)
            let batch = Cell(Output())
            func release() {
                if !batch.value.isEmpty { outlet.deliver(exchange(&batch.value, with: [])) }
            }
            let add = outlet.gated { (value: Upstream.Output) in
                batch.value.append(value)
                if batch.value.count >= limit { release() }
            }
            let timer = scheduler.schedule(
                after: scheduler.now.advanced(by: period), interval: period,
                tolerance: scheduler.minimumTolerance, options: options
            ) {
                outlet.valve.run { if outlet.hasDemand { release() } }
            }
            outlet.valve.onStop(timer.cancel)
            let values = upstream.receive(on: scheduler, options: options)
            let complete = outlet.gated { (completion: Subscribers.Completion<Failure>) in
                if case .finished = completion { release() }
                outlet.complete(completion)
            }
            outlet.listen(
                to: values, through: outlet.valve.addLink(.multiple(limit)), value: add, completion: complete)
        }
    }
}
