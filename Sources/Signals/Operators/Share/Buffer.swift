extension Publisher {
    /// Keeps up to `size` values for a subscriber that has yet to ask for them.
    ///
    ///     subject.buffer(size: 100, prefetch: .byRequest, whenFull: .dropOldest).values
    @inlinable public func buffer(
        size: Int, prefetch: Publishers.PrefetchStrategy, whenFull: Publishers.BufferingStrategy<Failure>
    ) -> Publishers.Buffer<Self> {
        .init(upstream: self, size: size, prefetch: prefetch, whenFull: whenFull)
    }
}

extension Publishers {
    /// How much a buffer asks of its upstream.
    @frozen public enum PrefetchStrategy: Hashable, Sendable {
        /// As many values as it has room for, so it never overflows.
        case keepFull
        /// Everything.
        case byRequest
    }

    /// What a full buffer does with one more value.
    @frozen public enum BufferingStrategy<Failure: Error> {
        /// Drops that value.
        case dropNewest
        /// Drops its oldest value.
        case dropOldest
        /// Drops all of its values and fails at once.
        case customError(() -> Failure)
    }

    /// The publisher that `buffer(size:prefetch:whenFull:)` returns.
    public struct Buffer<Upstream: Publisher>: Publisher {
        /// The type of the values.
        public typealias Output = Upstream.Output
        /// The type of the failure.
        public typealias Failure = Upstream.Failure

        /// The publisher that this one subscribes to.
        public let upstream: Upstream
        /// How many values it keeps.
        public let size: Int
        /// How much it asks of its upstream.
        public let prefetch: PrefetchStrategy
        /// What it does with a value that has no room.
        public let whenFull: BufferingStrategy<Failure>

        /// Creates the publisher.
        @inlinable public init(
            upstream: Upstream, size: Int, prefetch: PrefetchStrategy, whenFull: BufferingStrategy<Failure>
        ) {
            self.upstream = upstream
            self.size = size
            self.prefetch = prefetch
            self.whenFull = whenFull
        }

        /// Attaches a subscriber.
        @inlinable public func receive(subscriber: some Subscriber<Output, Failure>) {
            let refills = prefetch == .keepFull
            let link = Link(demand: refills ? .max(size) : .unlimited)
            let outlet = Outlet(
                MapRelay(downstream: subscriber) { (value: Output) in
                    if refills { link.request(.max(1)) }
                    return value
                })
            outlet.valve.onStop(link.cancel)
            let take = outlet.gated { [size, whenFull] (value: Output) in
                let isFull = outlet.waiting.count >= size && !(outlet.waiting.isEmpty && outlet.hasDemand)
                switch whenFull {
                case .dropNewest where isFull: break
                case .customError(let makeError) where isFull:
                    outlet.waiting = Queue()
                    outlet.complete(.failure(makeError()))
                default: outlet.deliver(value, keeping: size)
                }
            }
            outlet.listen(to: upstream, through: link, value: take, completion: outlet.finish)
        }
    }
}
