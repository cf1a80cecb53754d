extension Publisher {
    /// Sends, for each value, the time since the one before it or since the subscription.
    ///
    ///     keys.measureInterval(using: DispatchQueue.main)
    @inlinable public func measureInterval<S: Scheduler>(
        using scheduler: S, options: S.SchedulerOptions? = nil
    ) -> Publishers.MeasureInterval<Self, S> {
        .init(upstream: self, scheduler: scheduler)
    }
}

extension Publishers {
    /// The publisher that `measureInterval(using:options:)` returns.
    public struct MeasureInterval<Upstream: Publisher, Context: Scheduler>: Publisher {
        /// The type of the values.
        public typealias Output = Context.SchedulerTimeType.Stride
        /// The type of the failure.
        public typealias Failure = Upstream.Failure

        /// The publisher that this one subscribes to.
        public let upstream: Upstream
        /// The scheduler that keeps time.
        public let scheduler: Context

        /// Creates the publisher.
        @inlinable public init(upstream: Upstream, scheduler: Context) {
            self.upstream = upstream
            self.scheduler = scheduler
        }

        /// Attaches a subscriber.
        @inlinable public func receive(subscriber: some Subscriber<Output, Failure>) {
            upstream.stage(into: subscriber, from: scheduler.now) { [scheduler] last, _ in
                let now = scheduler.now
                return .emit(exchange(&last, with: now).distance(to: now))
            }
        }
    }
}
