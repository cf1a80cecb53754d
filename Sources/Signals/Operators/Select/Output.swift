extension Publisher {
    /// Sends the value at a position, counted from zero, then finishes.
    ///
    ///     "abc".publisher.output(at: 1)  // "b"
    @inlinable public func output(at index: Int) -> Publishers.Output<Self> {
        output(in: index...index)
    }

    /// Sends the values at some positions, counted from zero, then finishes.
    ///
    ///     "abc".publisher.output(in: 1...)  // "b", "c"
    @inlinable public func output<R: RangeExpression<Int>>(in range: R) -> Publishers.Output<Self> {
        .init(upstream: self, range: range.relative(to: 0..<Int.max))
    }

    /// Sends at most `maxLength` values, then finishes.
    ///
    ///     (1...).publisher.prefix(2)  // 1, 2
    @inlinable public func prefix(_ maxLength: Int) -> Publishers.Output<Self> {
        output(in: 0..<maxLength)
    }
}

extension Publishers {
    /// The publisher that `output(in:)` returns.
    public struct Output<Upstream: Publisher>: Publisher {
        /// The type of the values.
        public typealias Output = Upstream.Output
        /// The type of the failure.
        public typealias Failure = Upstream.Failure

        /// The publisher that this one subscribes to.
        public let upstream: Upstream
        /// The positions of the values to send.
        public let range: Range<Int>

        /// Creates the publisher.
        @inlinable public init(upstream: Upstream, range: Range<Int>) {
            self.upstream = upstream
            self.range = range
        }

        /// Attaches a subscriber.
        @inlinable public func receive(subscriber: some Subscriber<Output, Failure>) {
            guard !range.isEmpty else { return Empty().subscribe(subscriber) }
            upstream.stage(into: subscriber, from: 0) { [range] count, value in
                count += 1
                if count <= range.lowerBound { return .skip }
                return count == range.upperBound ? .emitAndFinish(value) : .emit(value)
            }
        }
    }
}
