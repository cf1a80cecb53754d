extension Publisher {
    /// Sends this publisher's values through a subject, which a closure makes, once it is connected.
    ///
    ///     let shared = download.multicast { PassthroughSubject() }
    @inlinable public func multicast<S: Subject<Output, Failure>>(_ createSubject: @escaping () -> S)
        -> Publishers.Multicast<Self, S>
    {
        .init(upstream: self, createSubject: createSubject)
    }

    /// Sends this publisher's values through a subject, once it is connected.
    ///
    ///     let shared = download.multicast(subject: PassthroughSubject())
    @inlinable public func multicast<S: Subject<Output, Failure>>(subject: S) -> Publishers.Multicast<Self, S>
    {
        multicast { subject }
    }
}

extension Publishers {
    /// The publisher that `multicast(_:)` returns.
    public final class Multicast<
        Upstream: Publisher, SubjectType: Subject<Upstream.Output, Upstream.Failure>
    >: ConnectablePublisher {
        /// The type of the values.
        public typealias Output = Upstream.Output
        /// The type of the failure.
        public typealias Failure = Upstream.Failure

        /// The publisher that this one subscribes to.
        public let upstream: Upstream
        /// The closure that makes the subject.
        public let createSubject: () -> SubjectType
        @usableFromInline let subject: SubjectType
        @usableFromInline let hasCompleted = Guarded(false)

        /// Creates the publisher, and its subject.
        @inlinable public init(upstream: Upstream, createSubject: @escaping () -> SubjectType) {
            self.upstream = upstream
            self.createSubject = createSubject
            subject = createSubject()
        }

        /// Attaches a subscriber.
        @inlinable public func receive(subscriber: some Subscriber<Output, Failure>) {
            subject.subscribe(subscriber)
        }

        /// Subscribes the subject to the upstream, unless that has completed already.
        @inlinable public func connect() -> any Cancellable {
            guard !hasCompleted.current else { return Subscriptions.empty }
            return upstream.handleEvents(receiveCompletion: { [hasCompleted] _ in
                hasCompleted.replace(with: true)
            }).subscribe(subject)
        }
    }
}
