/// Fetches a URL again and again, with a pause after each reply. It polls only while there is demand, never
/// has two requests under way, and fails at the first bad reply; add `retry` or `catch` to carry on.
///
///     ShortPollingPublisher<Status>(url: url, interval: .seconds(2), scheduler: DispatchQueue.main)
public struct ShortPollingPublisher<Value: Decodable>: Publisher {
    /// Each decoded reply.
    public typealias Output = Value
    /// Why polling stopped.
    public typealias Failure = HTTPError

    private let polls: AnyPublisher<Value, HTTPError>

    /// Creates the publisher.
    ///
    /// - Parameters:
    ///   - url: What to fetch.
    ///   - interval: The pause between a reply and the next request.
    ///   - timeout: The longest that one request may take.
    ///   - decoder: Reads each reply.
    ///   - scheduler: Keeps the time, and delivers the values.
    ///   - transport: Makes each request.
    public init<Context: Scheduler>(
        url: URL, interval: Context.SchedulerTimeType.Stride, timeout: TimeSpan = .seconds(10),
        decoder: some TopLevelDecoder<Data> = JSONDecoder(),
        scheduler: Context, transport: @escaping HTTPTransport = HTTPPublisher.transport
    ) {
        let pause = Empty<Value, HTTPError>().delay(for: interval, scheduler: scheduler)
        // `flatMap` starts the next round only when this one is over and there is demand.
        polls = (0...).publisher
            .flatMap(maxPublishers: .max(1)) { _ in
                transport(HTTPRequest(url, timeout: timeout)).decodeReply(as: Value.self, decoder: decoder)
                    .receive(on: scheduler).append(pause)
            }
            .eraseToAnyPublisher()
    }

    /// Attaches a subscriber.
    public func receive(subscriber: some Subscriber<Value, HTTPError>) {
        polls.subscribe(subscriber)
    }
}
