extension Publisher {
    /// Interleaves the values of two publishers of one type.
    ///
    ///     keys.merge(with: moreKeys)
    @inlinable public func merge(with other: Self) -> Publishers.MergeMany<Self> {
        .init(self, other)
    }
}

extension Publishers {
    /// Interleaves the values of any number of publishers, and finishes when all have.
    ///
    ///     Publishers.MergeMany(addresses.map(download)).collect()
    public struct MergeMany<Upstream: Publisher>: Publisher {
        /// The type of the values.
        public typealias Output = Upstream.Output
        /// The type of the failure.
        public typealias Failure = Upstream.Failure

        /// The publishers to merge.
        public let publishers: [Upstream]

        /// Creates the publisher.
        @inlinable public init(_ upstream: Upstream...) {
            publishers = upstream
        }

        /// Creates the publisher from a sequence.
        @inlinable public init(_ upstream: some Swift.Sequence<Upstream>) {
            publishers = Array(upstream)
        }

        /// Adds one more publisher.
        @inlinable public func merge(with other: Upstream) -> MergeMany {
            .init(publishers + [other])
        }

        /// Attaches a subscriber.
        @inlinable public func receive(subscriber: some Subscriber<Output, Failure>) {
            let outlet = Outlet(subscriber)
            guard !publishers.isEmpty else { return outlet.finish() }
            // All links come first, so that an upstream that finishes at once is not taken for the last.
            let links = publishers.map { _ in outlet.valve.addLink(.sharing) }
            for (publisher, link) in Swift.zip(publishers, links) {
                outlet.merge(publisher, through: link)
            }
        }
    }
}
