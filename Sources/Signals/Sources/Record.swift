/// Plays recorded values and a completion to each subscriber.
///
///     Record<Int, Never>(output: [1, 2], completion: .finished)
public struct Record<Output, Failure: Error>: Publisher {
    /// Values and a completion.
    public struct Recording {
        /// The type of the values.
        public typealias Input = Output

        /// The values.
        public private(set) var output: [Output] = []
        private var ending: Subscribers.Completion<Failure>?

        /// The completion; a finish if none was recorded.
        public var completion: Subscribers.Completion<Failure> { ending ?? .finished }

        /// Starts an empty recording.
        public init() {}

        /// Creates a complete recording.
        public init(output: [Output], completion: Subscribers.Completion<Failure> = .finished) {
            self.output = output
            ending = completion
        }

        /// Adds a value. Traps after the completion.
        public mutating func receive(_ input: Input) {
            precondition(ending == nil, "A recording takes no value after its completion.")
            output.append(input)
        }

        /// Adds the completion. Traps if there is one.
        public mutating func receive(completion: Subscribers.Completion<Failure>) {
            precondition(ending == nil, "A recording takes only one completion.")
            ending = completion
        }
    }

    /// What is played.
    public let recording: Recording

    /// Creates the publisher from a recording.
    public init(recording: Recording) {
        self.recording = recording
    }

    /// Creates the publisher from values and a completion.
    public init(output: [Output], completion: Subscribers.Completion<Failure>) {
        recording = Recording(output: output, completion: completion)
    }

    /// Creates the publisher from a closure that records.
    public init(record: (inout Recording) -> Void) {
        var recording = Recording()
        record(&recording)
        self.recording = recording
    }

    /// Attaches a subscriber.
    @inlinable public func receive(subscriber: some Subscriber<Output, Failure>) {
        let outlet = Outlet(subscriber)
        outlet.relay(recording.output.publisher) { [recording] _ in outlet.finish(recording.completion) }
    }
}

extension Record: Codable where Output: Codable, Failure: Codable {}

extension Record.Recording: Codable where Output: Codable, Failure: Codable {
    private enum Key: CodingKey {
        case output, completion
    }

    /// Reads a complete recording.
    public init(from decoder: any Decoder) throws {
        let container = try decoder.container(keyedBy: Key.self)
        self.init(
            output: try container.decode([Output].self, forKey: .output),
            completion: try container.decode(Subscribers.Completion<Failure>.self, forKey: .completion))
    }

    /// Writes `output` and `completion`.
    public func encode(to encoder: any Encoder) throws {
        var container = encoder.container(keyedBy: Key.self)
        try container.encode(output, forKey: .output)
        try container.encode(completion, forKey: .completion)
    }
}
