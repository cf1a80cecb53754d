extension Optional {
    /// Sends the wrapped value, if there is one, then finishes.
    public struct Publisher: Signals.Publisher {
        /// The type of the value.
        public typealias Output = Wrapped
        /// It never fails.
        public typealias Failure = Never

        /// The value.
        public let output: Wrapped?

        /// Creates the publisher.
        @inlinable public init(_ output: Wrapped?) {
            self.output = output
        }

        /// Attaches a subscriber.
        @inlinable public func receive(subscriber: some Subscriber<Wrapped, Never>) {
            guard let output else { return Empty().subscribe(subscriber) }
            Just(output).subscribe(subscriber)
        }
    }

    /// A publisher of the wrapped value, if there is one.
    ///
    ///     Int("7").publisher  // 7
    @inlinable public var publisher: Publisher { Publisher(self) }
}

extension Result {
    /// Sends a success and finishes, or fails.
    public struct Publisher: Signals.Publisher {
        /// The type of the value.
        public typealias Output = Success

        /// The result.
        public let result: Result

        /// Creates the publisher from a result.
        @inlinable public init(_ result: Result) {
            self.result = result
        }

        /// Creates a publisher that succeeds.
        @inlinable public init(_ output: Success) {
            self.init(.success(output))
        }

        /// Creates a publisher that fails.
        @inlinable public init(_ failure: Failure) {
            self.init(.failure(failure))
        }

        /// Attaches a subscriber.
        @inlinable public func receive(subscriber: some Subscriber<Success, Failure>) {
            switch result {
            case .success(let value): Latch.send(value, to: subscriber)
            case .failure(let error): Fail(error: error).subscribe(subscriber)
            }
        }
    }

    /// A publisher of this result.
    ///
    ///     Result { try parse(text) }.publisher
    @inlinable public var publisher: Publisher { Publisher(self) }
}
