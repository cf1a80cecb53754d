extension Publisher {
    /// Delivers values and the completion on a scheduler, in order even if the scheduler is concurrent.
    /// Each is a job of its own, so it keeps its place among a serial scheduler's other work.
    ///
    ///     download.receive(on: DispatchQueue.main).assign(to: \.text, on: label)
    @inlinable public func receive<S: Scheduler>(on scheduler: S, options: S.SchedulerOptions? = nil)
        -> Publishers.ReceiveOn<Self, S>
    {
        .init(upstream: self, scheduler: scheduler, options: options)
    }
}

extension Publishers {
    /// The publisher that `receive(on:options:)` returns.
    public struct ReceiveOn<Upstream: Publisher, Context: Scheduler>: Publisher {
        /// The type of the values.
        public typealias Output = Upstream.Output
        /// The type of the failure.
        public typealias Failure = Upstream.Failure

        /// The publisher that this one subscribes to.
        public let upstream: Upstream
        /// The scheduler that keeps time and delivers values.
        public let scheduler: Context
        /// Options for the scheduler.
        public let options: Context.SchedulerOptions?

        /// Creates the publisher.
        @inlinable public init(upstream: Upstream, scheduler: Context, options: Context.SchedulerOptions?) {
            self.upstream = upstream
            self.scheduler = scheduler
            self.options = options
        }

        /// Attaches a subscriber.
        @inlinable public func receive(subscriber: some Subscriber<Output, Failure>) {
            let outlet = Outlet(subscriber)
            let mailbox = Mailbox(outlet)
            outlet.listen(to: upstream) { [scheduler, options] event in
                mailbox.add(event)
                scheduler.schedule(options: options, mailbox.deliverOldest)
            }
        }
    }
}
