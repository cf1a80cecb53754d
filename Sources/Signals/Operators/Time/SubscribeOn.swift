extension Publisher {
    /// Subscribes, requests and cancels on a scheduler, so that a synchronous source works there.
    ///
    ///     slowSource.subscribe(on: background).receive(on: DispatchQueue.main)
    @inlinable public func subscribe<S: Scheduler>(on scheduler: S, options: S.SchedulerOptions? = nil)
        -> Publishers.SubscribeOn<Self, S>
    {
        .init(upstream: self, scheduler: scheduler, options: options)
    }
}

extension Publishers {
    /// The publisher that `subscribe(on:options:)` returns.
    public struct SubscribeOn<Upstream: Publisher, Context: Scheduler>: Publisher {
        /// The type of the values.
        public typealias Output = Upstream.Output
        /// The type of the failure.
        public typealias Failure = Upstream.Failure

        /// The publisher that this one subscribes to.
        public let upstream: Upstream
        /// The scheduler on which the upstream is called.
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
            let link = Link()
            let schedule = { [scheduler, options] in scheduler.schedule(options: options, $0) }
            let scheduled = ClosureSubscription(
                request: { demand in schedule { link.request(demand) } }, cancel: { schedule(link.cancel) })
            outlet.valve.addLink(.matching).connect(scheduled)
            schedule { [upstream] in
                guard !outlet.valve.demand.isClosed else { return }
                outlet.listen(to: upstream, through: link) {
                    outlet.send($0)
                    // An endless source would never let the scheduled cancel have its turn.
                    if outlet.valve.demand.isClosed { link.cancel() }
                } completion: {
                    outlet.finish($0)
                }
            }
        }
    }
}
