import Glibc

extension Publisher {
    /// Raises SIGTRAP when a closure returns true, which stops in a debugger and otherwise ends the process.
    ///
    ///     ages.breakpoint(receiveOutput: { $0 < 0 })
    public func breakpoint(
        receiveSubscription: ((any Subscription) -> Bool)? = nil, receiveOutput: ((Output) -> Bool)? = nil,
        receiveCompletion: ((Subscribers.Completion<Failure>) -> Bool)? = nil
    ) -> Publishers.Breakpoint<Self> {
        .init(
            upstream: self, receiveSubscription: receiveSubscription, receiveOutput: receiveOutput,
            receiveCompletion: receiveCompletion)
    }

    /// Raises SIGTRAP on a failure.
    ///
    ///     download.breakpointOnError()
    public func breakpointOnError() -> Publishers.Breakpoint<Self> {
        breakpoint(receiveCompletion: { if case .failure = $0 { true } else { false } })
    }
}

extension Publishers {
    /// Raises SIGTRAP when a closure says so.
    public struct Breakpoint<Upstream: Publisher>: Publisher {
        /// The type of the values.
        public typealias Output = Upstream.Output
        /// The type of the failure.
        public typealias Failure = Upstream.Failure

        /// The publisher that this one subscribes to.
        public let upstream: Upstream
        /// Says whether to stop at the subscription.
        public let receiveSubscription: ((any Subscription) -> Bool)?
        /// Says whether to stop at a value.
        public let receiveOutput: ((Output) -> Bool)?
        /// Says whether to stop at the completion.
        public let receiveCompletion: ((Subscribers.Completion<Failure>) -> Bool)?

        /// Creates the publisher.
        @inlinable public init(
            upstream: Upstream, receiveSubscription: ((any Subscription) -> Bool)? = nil,
            receiveOutput: ((Output) -> Bool)? = nil,
            receiveCompletion: ((Subscribers.Completion<Failure>) -> Bool)? = nil
        ) {
            self.upstream = upstream
            self.receiveSubscription = receiveSubscription
            self.receiveOutput = receiveOutput
            self.receiveCompletion = receiveCompletion
        }

        /// Attaches a subscriber.
        @inlinable public func receive(subscriber: some Subscriber<Output, Failure>) {
            upstream.handleEvents(
                receiveSubscription: Self.trapping(receiveSubscription),
                receiveOutput: Self.trapping(receiveOutput),
                receiveCompletion: Self.trapping(receiveCompletion)
            )
            .subscribe(subscriber)
        }

        @usableFromInline static func trapping<Event>(_ shouldStop: ((Event) -> Bool)?) -> (Event) -> Void {
            { if shouldStop?($0) == true { raise(SIGTRAP) } }
        }
    }
}
