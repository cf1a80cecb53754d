import Synchronization

/// GETs JSON from endpoints under one URL, and remembers the replies. Any thread may use it.
///
///     Label().observing(client) { label, client in
///         if case .loaded(let user) = client.get("users/1", as: User.self) { label.text = user.name }
///     }
public final class APIClient: ObservableObject, Sendable {
    /// How long and how much the client remembers.
    public struct Policy: Sendable {
        /// How long a value is kept.
        public var lifetime: TimeSpan
        /// How long a failure is kept, which is the least time between tries.
        public var failureLifetime: TimeSpan
        /// How many endpoints are kept. The oldest go first.
        public var capacity: Int
        /// The longest that one request may take.
        public var timeout: TimeSpan

        /// Creates a policy.
        public init(
            lifetime: TimeSpan = 30, failureLifetime: TimeSpan = 2, capacity: Int = 256,
            timeout: TimeSpan = 10
        ) {
            self.lifetime = lifetime
            self.failureLifetime = failureLifetime
            self.capacity = capacity
            self.timeout = timeout
        }
    }

    /// Sends when `get` has something new to say, on the thread that brought the news.
    public let objectWillChange = ObservableObjectPublisher()

    private let baseURL: URL
    private let policy: Policy
    private let clock: AnyScheduler
    private let transport: HTTPTransport
    private let cache: Mutex<Cache>

    /// Creates a client. The scheduler only tells the time.
    public init<Context: Scheduler & Sendable>(
        baseURL: URL, policy: Policy = Policy(), scheduler: Context = DispatchQueue.main,
        transport: @escaping HTTPTransport = HTTPPublisher.transport
    ) where Context.SchedulerTimeType.Stride == TimeSpan {
        self.baseURL = baseURL
        self.policy = policy
        self.transport = transport
        clock = AnyScheduler(scheduler)
        cache = Mutex(Cache(capacity: policy.capacity))
    }

    /// What is known of an endpoint, which is fetched if that is nothing. Calling it again asks nothing more.
    ///
    /// - Parameters:
    ///   - endpoint: A path and query under the base URL. Put users' text through `percentEncoded`.
    ///   - type: What the reply decodes to.
    /// - Returns: The state at this moment.
    @inlinable public func get<Value: Decodable & Sendable>(
        _ endpoint: String, as type: Value.Type = Value.self
    )
        -> Resource<Value>
    {
        let known = knownState(of: endpoint, type: ObjectIdentifier(type))
        return (known.map { unsafeDowncast($0, to: State<Value>.self) } ?? state(of: endpoint)).value
    }

    /// The endpoint's value, from memory or from the request that `get` would make. If the endpoint is reset
    /// meanwhile, it is fetched afresh.
    public func value<Value: Decodable & Sendable>(of endpoint: String, as type: Value.Type = Value.self)
        -> AnyPublisher<Value, HTTPError>
    {
        Deferred { self.state(of: endpoint) }
            .compactMap { (state: Resource<Value>) in state.result?.publisher.eraseToAnyPublisher() }
            .append(Deferred { Just(self.value(of: endpoint, as: type)) })
            .first()
            .switchToLatest()
            .eraseToAnyPublisher()
    }

    /// Forgets one endpoint, or all. A request that is under way is cancelled, and its reply never stored.
    public func reset(_ endpoint: String? = nil) {
        for entry in cache.withLock({ $0.remove(endpoint) }) {
            entry.abandon()
        }
        objectWillChange.send()
    }

    @usableFromInline typealias State<Value> = CurrentValueSubject<Resource<Value>, Never>

    /// A hit, with nothing generic in its way.
    @usableFromInline func knownState(of endpoint: String, type: ObjectIdentifier) -> AnyObject? {
        let now = clock.now
        return cache.withLock { $0.entry(for: endpoint, type: type, at: now) }?.erasedState
    }

    @usableFromInline func state<Value: Decodable & Sendable>(of endpoint: String) -> State<Value> {
        let now = clock.now
        let (entry, isNew): (TypedEntry<Value>, Bool) = cache.withLock { $0.entry(for: endpoint, at: now) }
        if isNew { load(endpoint, into: entry) }
        return entry.state
    }

    private func load<Value: Decodable>(_ endpoint: String, into entry: TypedEntry<Value>) {
        let base = baseURL.absoluteString
        let address = (base.hasSuffix("/") ? base : base + "/") + endpoint.drop { $0 == "/" }
        let url = URL(string: address.encodedAfterHost)
        let reply =
            url.map { transport(HTTPRequest($0, timeout: policy.timeout)) }
            ?? Fail(error: .noConnection("not a URL")).eraseToAnyPublisher()
        let request = reply.decodeReply(as: Value.self, decoder: JSONDecoder())
            .map(Resource.loaded)
            .catch { Just(.failed($0)) }
            .prefix(untilOutputFrom: entry.abandonment)
            .sink { [clock, policy, objectWillChange] state in
                let lifetime = if case .failed = state { policy.failureLifetime } else { policy.lifetime }
                entry.settle(state, until: clock.now.advanced(by: lifetime))
                objectWillChange.send()
            }
        entry.hold(request)
    }
}
