extension Sequence {
    /// A publisher of this sequence's elements, which are read only as they are asked for.
    ///
    ///     [1, 2, 3].publisher.sink { print($0) }
    @inlinable public var publisher: Publishers.Sequence<Self, Never> { .init(sequence: self) }
}

extension Publishers {
    /// Sends the elements of a sequence, then finishes.
    public struct Sequence<Elements: Swift.Sequence, Failure: Error>: Publisher {
        /// The type of the values.
        public typealias Output = Elements.Element

        /// The elements to send.
        public let sequence: Elements

        /// Creates the publisher.
        @inlinable public init(sequence: Elements) {
            self.sequence = sequence
        }

        /// Attaches a subscriber.
        @inlinable public func receive(subscriber: some Subscriber<Output, Failure>) {
            let outlet = Outlet(subscriber)
            outlet.valve.whenDemanded { [sequence] in
                var iterator = sequence.makeIterator()
                Self.pump(iterator.next(), then: iterator, into: outlet)
            }
        }

        /// Reads one element ahead, so that the finish follows the last value without further demand.
        @inlinable static func pump(
            _ first: Output?, then rest: Elements.Iterator,
            into outlet: Outlet<some Subscriber<Output, Failure>>
        ) {
            var (next, rest) = (first, rest)
            while let element = next {
                guard outlet.valve.demand.take() else {
                    return outlet.valve.whenDemanded { [rest] in pump(element, then: rest, into: outlet) }
                }
                outlet.valve.demand.add(outlet.downstream.receive(element))
                guard !outlet.valve.demand.isClosed else { return }
                next = rest.next()
            }
            outlet.complete()
        }
    }
}

extension Publishers.Sequence: Sendable where Elements: Sendable {}
