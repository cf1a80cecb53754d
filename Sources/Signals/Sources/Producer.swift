/// A publisher made of a closure, which starts some work when a subscriber first asks for a value and
/// returns the way to stop it. Demand, order and thread safety are taken care of.
///
///     let lines = Producer<String, Never> { emitter in
///         let reader = file.readLines { emitter.send($0) }
///         return AnyCancellable { reader.stop() }
///     }
public struct Producer<Output, Failure: Error>: Publisher {
    @usableFromInline let start: (Emitter<Output, Failure>) -> any Cancellable

    /// Creates the publisher. `start` runs once for each subscriber, and its result is cancelled when the
    /// stream ends in any way.
    @inlinable public init(_ start: @escaping (Emitter<Output, Failure>) -> any Cancellable) {
        self.start = start
    }

    /// Attaches a subscriber.
    @inlinable public func receive(subscriber: some Subscriber<Output, Failure>) {
        let outlet = Outlet(subscriber)
        outlet.valve.startOnDemand { [start] in start(outlet.emitter) }
    }
}

/// What a `Producer` sends through. It works from any thread, and does nothing once the stream has ended.
public struct Emitter<Output, Failure: Error> {
    @usableFromInline let valve: Valve
    @usableFromInline let deliver: (Output, _ limit: Int) -> Void
    @usableFromInline let complete: (Subscribers.Completion<Failure>) -> Void

    @inlinable init(
        valve: Valve, deliver: @escaping (Output, Int) -> Void,
        complete: @escaping (Subscribers.Completion<Failure>) -> Void
    ) {
        self.valve = valve
        self.deliver = deliver
        self.complete = complete
    }

    /// Whether the subscriber is waiting for a value.
    public var hasDemand: Bool { valve.demand.outstanding > 0 }

    /// Sends a value, which waits for demand if there is none.
    @inlinable public func send(_ value: Output) {
        deliver(value, .max)
    }

    /// Sends a value if there is demand for it, and otherwise drops it.
    @inlinable public func offer(_ value: Output) {
        deliver(value, 0)
    }

    /// Ends the stream, after any values that are waiting.
    @inlinable public func finish(_ completion: Subscribers.Completion<Failure> = .finished) {
        complete(completion)
    }

    /// Sends one value and finishes, or fails.
    public func finish(with result: Result<Output, Failure>) {
        result.play(value: send, completion: finish)
    }

    /// Runs a closure once, as soon as there is demand. It never runs during a delivery.
    public func whenDemanded(_ work: @escaping () -> Void) {
        valve.whenDemanded(work)
    }
}

extension Emitter: @unchecked Sendable where Output: Sendable {}

extension Outlet {
    @inlinable var emitter: Emitter<Downstream.Input, Downstream.Failure> {
        Emitter(valve: valve, deliver: { self.send($0, keeping: $1) }, complete: { self.finish($0) })
    }
}
