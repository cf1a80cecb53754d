import Glibc
@_exported import Signals

/// A subscriber for tests. It records what it receives and when, asks for as much as it is told to, and
/// notes every breach of the contract. Any thread may use it.
///
///     let subscriber = TestSubscriber<Int, Never>(demand: .max(2))
///     (1...5).publisher.subscribe(subscriber)
///     #expect(subscriber.values == [1, 2])
public final class TestSubscriber<Input, Failure: Error>: Subscriber, @unchecked Sendable {
    private struct Record {
        var subscription: (any Subscription)?
        var values: [Input] = []
        var times: [TimeSpan] = []
        var completion: Subscribers.Completion<Failure>?
        var completionTime: TimeSpan?
        var violations: [String] = []
        var demand = Subscribers.Demand.none
        var isReceiving = false
    }

    private let initialDemand: Subscribers.Demand
    private let elapsed: () -> TimeSpan
    private let onValue: (Input) -> Subscribers.Demand
    private var record = Record()
    // Thread Sanitizer reports false races on `Synchronization.Mutex`.
    private let mutex = UnsafeMutablePointer<pthread_mutex_t>.allocate(capacity: 1)

    /// Creates a subscriber.
    ///
    /// - Parameters:
    ///   - demand: What to ask for on subscribing.
    ///   - clock: The clock that `times` are read from.
    ///   - onValue: Runs for each value, and returns the demand to add.
    public init(
        demand: Subscribers.Demand = .unlimited, clock: some Scheduler<Instant> = VirtualScheduler(),
        onValue: @escaping (Input) -> Subscribers.Demand = { _ in .none }
    ) {
        initialDemand = demand
        elapsed = { clock.now.elapsed }
        self.onValue = onValue
        pthread_mutex_init(mutex, nil)
    }

    deinit {
        mutex.deallocate()
    }

    /// The subscription, once it has come.
    public var subscription: (any Subscription)? { withRecord { $0.subscription } }
    /// The values so far.
    public var values: [Input] { withRecord { $0.values } }
    /// When each value came.
    public var times: [TimeSpan] { withRecord { $0.times } }
    /// The completion, once it has come.
    public var completion: Subscribers.Completion<Failure>? { withRecord { $0.completion } }
    /// When the completion came.
    public var completionTime: TimeSpan? { withRecord { $0.completionTime } }
    /// The publisher's breaches of the contract, such as a value that was not asked for.
    public var violations: [String] { withRecord { $0.violations } }

    /// Asks for more values.
    public func request(_ demand: Subscribers.Demand) {
        withRecord { $0.demand += demand }
        subscription?.request(demand)
    }

    /// Cancels the subscription.
    public func cancel() {
        subscription?.cancel()
    }

    /// Takes the subscription, and makes the first request.
    public func receive(subscription: any Subscription) {
        withRecord {
            if $0.subscription != nil { $0.violations.append("a second subscription") }
            $0.subscription = subscription
        }
        if initialDemand > 0 { request(initialDemand) }
    }

    /// Records a value.
    public func receive(_ input: Input) -> Subscribers.Demand {
        let time = elapsed()
        withRecord {
            Self.check("a value", in: &$0)
            if $0.demand == 0 { $0.violations.append("a value without demand") }
            $0.demand -= 1
            $0.isReceiving = true
            $0.values.append(input)
            $0.times.append(time)
        }
        let more = onValue(input)
        withRecord {
            $0.demand += more
            $0.isReceiving = false
        }
        return more
    }

    /// Records the completion.
    public func receive(completion: Subscribers.Completion<Failure>) {
        let time = elapsed()
        withRecord {
            Self.check("a completion", in: &$0)
            $0.completion = completion
            $0.completionTime = time
        }
    }

    private static func check(_ arrival: String, in record: inout Record) {
        if record.subscription == nil { record.violations.append("\(arrival) before the subscription") }
        if record.completion != nil { record.violations.append("\(arrival) after the completion") }
        if record.isReceiving { record.violations.append("\(arrival) during another value") }
    }

    private func withRecord<Result>(_ body: (inout Record) -> Result) -> Result {
        pthread_mutex_lock(mutex)
        defer { pthread_mutex_unlock(mutex) }
        return body(&record)
    }
}

extension Publisher {
    /// Subscribes a new `TestSubscriber`, and returns it.
    ///
    ///     #expect((1...5).publisher.test(demand: .max(2)).values == [1, 2])
    public func test(
        demand: Subscribers.Demand = .unlimited, clock: some Scheduler<Instant> = VirtualScheduler(),
        onValue: @escaping (Output) -> Subscribers.Demand = { _ in .none }
    ) -> TestSubscriber<Output, Failure> {
        let subscriber = TestSubscriber<Output, Failure>(demand: demand, clock: clock, onValue: onValue)
        subscribe(subscriber)
        return subscriber
    }
}
