extension Publisher {
    /// Runs closures as things pass, in both directions, and changes nothing.
    ///
    ///     download.handleEvents(receiveCancel: { log("gave up") })
    @inlinable public func handleEvents(
        receiveSubscription: ((any Subscription) -> Void)? = nil, receiveOutput: ((Output) -> Void)? = nil,
        receiveCompletion: ((Subscribers.Completion<Failure>) -> Void)? = nil,
        receiveCancel: (() -> Void)? = nil,
        receiveRequest: ((Subscribers.Demand) -> Void)? = nil
    ) -> Publishers.HandleEvents<Self> {
        .init(
            upstream: self, receiveSubscription: receiveSubscription, receiveOutput: receiveOutput,
            receiveCompletion: receiveCompletion, receiveCancel: receiveCancel, receiveRequest: receiveRequest
        )
    }
}

extension Publishers {
    /// Runs closures as things pass.
    public struct HandleEvents<Upstream: Publisher>: Publisher {
        /// The type of the values.
        public typealias Output = Upstream.Output
        /// The type of the failure.
        public typealias Failure = Upstream.Failure

        /// The publisher that this one subscribes to.
        public let upstream: Upstream
        /// Runs when the subscription comes.
        public let receiveSubscription: ((any Subscription) -> Void)?
        /// Runs for each value.
        public let receiveOutput: ((Output) -> Void)?
        /// Runs for the completion.
        public let receiveCompletion: ((Subscribers.Completion<Failure>) -> Void)?
        /// Runs when the subscriber cancels.
        public let receiveCancel: (() -> Void)?
        /// Runs when the subscriber asks for more.
        public let receiveRequest: ((Subscribers.Demand) -> Void)?

        /// Creates the publisher.
        @inlinable public init(
            upstream: Upstream, receiveSubscription: ((any Subscription) -> Void)? = nil,
            receiveOutput: ((Output) -> Void)? = nil,
            receiveCompletion: ((Subscribers.Completion<Failure>) -> Void)? = nil,
            receiveCancel: (() -> Void)? = nil, receiveRequest: ((Subscribers.Demand) -> Void)? = nil
        ) {
            self.upstream = upstream
            self.receiveSubscription = receiveSubscription
            self.receiveOutput = receiveOutput
            self.receiveCompletion = receiveCompletion
            self.receiveCancel = receiveCancel
            self.receiveRequest = receiveRequest
        }

        /// Attaches a subscriber.
        @inlinable public func receive(subscriber: some Subscriber<Output, Failure>) {
            upstream.subscribe(EventsRelay(downstream: subscriber, hooks: self))
        }
    }
}

@usableFromInline
final class EventsRelay<Upstream: Publisher, Downstream: Subscriber<Upstream.Output, Upstream.Failure>>: Relay
{
    @usableFromInline let downstream: Downstream
    @usableFromInline let hooks: Publishers.HandleEvents<Upstream>
    @usableFromInline let link = Link()

    @inlinable init(downstream: Downstream, hooks: Publishers.HandleEvents<Upstream>) {
        self.downstream = downstream
        self.hooks = hooks
    }

    @inlinable var combineIdentifier: CombineIdentifier { CombineIdentifier(self) }

    @inlinable func receive(subscription: any Subscription) {
        hooks.receiveSubscription?(subscription)
        link.connect(
            ClosureSubscription { [hook = hooks.receiveRequest] demand in
                hook?(demand)
                subscription.request(demand)
            } cancel: { [hook = hooks.receiveCancel] in
                hook?()
                subscription.cancel()
            })
        downstream.receive(subscription: link)
    }

    @inlinable func receive(_ input: Upstream.Output) -> Subscribers.Demand {
        hooks.receiveOutput?(input)
        let more = downstream.receive(input)
        if more > 0 { hooks.receiveRequest?(more) }
        return more
    }

    @inlinable func receive(completion: Subscribers.Completion<Upstream.Failure>) {
        guard link.complete() else { return }
        hooks.receiveCompletion?(completion)
        downstream.receive(completion: completion)
    }
}
