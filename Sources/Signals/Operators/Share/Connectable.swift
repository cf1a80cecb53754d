/// A publisher that sends nothing until it is connected.
public protocol ConnectablePublisher<Output, Failure>: Publisher {
    /// Starts the flow of values, until the result is cancelled or freed.
    func connect() -> any Cancellable
}

extension ConnectablePublisher {
    /// Connects when a subscriber first asks for a value, and disconnects when the last one has gone.
    ///
    ///     Timer.publish(every: 1, on: .main, in: .common).autoconnect()
    public func autoconnect() -> Publishers.Autoconnect<Self> {
        .init(upstream: self)
    }
}

extension Publisher where Failure == Never {
    /// Holds this publisher back until `connect()`, so that several subscribers can be attached first.
    ///
    ///     let numbers = (1...3).publisher.makeConnectable()
    public func makeConnectable() -> Publishers.MakeConnectable<Self> {
        .init(upstream: self)
    }
}

extension Publishers {
    /// The publisher that `makeConnectable()` returns.
    public struct MakeConnectable<Upstream: Publisher>: ConnectablePublisher {
        /// The type of the values.
        public typealias Output = Upstream.Output
        /// The type of the failure.
        public typealias Failure = Upstream.Failure

        @usableFromInline let multicast: Multicast<Upstream, PassthroughSubject<Output, Failure>>

        /// Creates the publisher.
        @inlinable public init(upstream: Upstream) {
            multicast = upstream.multicast(subject: PassthroughSubject())
        }

        /// Attaches a subscriber.
        @inlinable public func receive(subscriber: some Subscriber<Output, Failure>) {
            multicast.subscribe(subscriber)
        }

        /// Subscribes to the upstream.
        @inlinable public func connect() -> any Cancellable {
            multicast.connect()
        }
    }

    /// The publisher that `autoconnect()` returns.
    public class Autoconnect<Upstream: ConnectablePublisher>: Publisher {
        /// The type of the values.
        public typealias Output = Upstream.Output
        /// The type of the failure.
        public typealias Failure = Upstream.Failure

        /// The publisher that this one connects.
        public final let upstream: Upstream
        @usableFromInline let lease = Lease()

        /// Creates the publisher.
        @inlinable public init(upstream: Upstream) {
            self.upstream = upstream
        }

        /// Attaches a subscriber.
        @inlinable public final func receive(subscriber: some Subscriber<Output, Failure>) {
            let outlet = Outlet(subscriber)
            outlet.listen(to: upstream, at: .matching) { outlet.send($0) }
            outlet.valve.startOnDemand { [lease, upstream] in lease.take { upstream.connect() } }
        }
    }
}
