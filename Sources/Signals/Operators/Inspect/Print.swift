extension Publisher {
    /// Prints a line for everything that passes, in both directions. Keep passwords away from it.
    ///
    ///     numbers.print("numbers")  // numbers: receive value: (1)
    public func print(_ prefix: String = "", to stream: (any TextOutputStream)? = nil)
        -> Publishers.Print<Self>
    {
        .init(upstream: self, prefix: prefix, to: stream)
    }
}

extension Publishers {
    /// The publisher that `print(_:to:)` returns.
    public struct Print<Upstream: Publisher>: Publisher {
        /// The type of the values.
        public typealias Output = Upstream.Output
        /// The type of the failure.
        public typealias Failure = Upstream.Failure

        /// The publisher that this one subscribes to.
        public let upstream: Upstream
        /// What each line starts with.
        public let prefix: String
        /// Where the lines go; `nil` for standard output.
        public let stream: (any TextOutputStream)?

        /// Creates the publisher.
        public init(upstream: Upstream, prefix: String, to stream: (any TextOutputStream)? = nil) {
            self.upstream = upstream
            self.prefix = prefix
            self.stream = stream
        }

        /// Attaches a subscriber.
        public func receive(subscriber: some Subscriber<Output, Failure>) {
            let (gate, stream) = (Gate(), Cell(stream))
            let log = { [prefix] (event: String) in
                let line = prefix.isEmpty ? event : "\(prefix): \(event)"
                gate.run { stream.value?.write(line + "\n") ?? Swift.print(line) }
            }
            upstream.handleEvents(
                receiveSubscription: { log("receive subscription: (\($0))") },
                receiveOutput: { log("receive value: (\($0))") },
                receiveCompletion: {
                    guard case .failure(let error) = $0 else { return log("receive finished") }
                    log("receive error: (\(error))")
                },
                receiveCancel: { log("receive cancel") },
                receiveRequest: { log($0.max.map { "request max: (\($0))" } ?? "request unlimited") }
            )
            .subscribe(subscriber)
        }
    }
}
