/// Starts some work at once, and gives its one result to every subscriber, early or late.
///
///     let answer = Future<Int, Never> { promise in
///         queue.async { promise(.success(42)) }
///     }
public final class Future<Output, Failure: Error>: Publisher {
    /// Takes the result, from any thread. Only the first call counts.
    public typealias Promise = @Sendable (Result<Output, Failure>) -> Void

    private let result = CurrentValue<Result<Output, Failure>?, Failure>(nil)

    /// Runs `attemptToFulfill` now.
    public init(_ attemptToFulfill: @escaping (@escaping Promise) -> Void) {
        let isFulfilled = Guarded(false)
        attemptToFulfill { [result] outcome in
            if !isFulfilled.replace(with: true) { result.set(outcome, storingFirst: true) }
        }
    }

    /// Attaches a subscriber.
    public func receive(subscriber: some Subscriber<Output, Failure>) {
        let outlet = Outlet(subscriber)
        // A failure needs no demand, so listen whether or not the subscriber has asked.
        let link = outlet.valve.addEagerLink()
        let inlet = Inlet<Result<Output, Failure>?, Failure>(link: link) { outcome in
            if let outcome { outlet.finish(with: outcome) }
        } receiveCompletion: { _ in
        }
        result.broadcast.add(.of(inlet))
    }
}

extension Future {
    /// The value, once there is one, or the failure. Cancelling the task does not end the wait.
    public var value: Output {
        get async throws { try await outcome().get() }
    }

    private func outcome() async -> Result<Output, Failure> {
        await withUnsafeContinuation { continuation in
            let resume = { (outcome: Result<Output, Failure>) in
                nonisolated(unsafe) let outcome = outcome
                continuation.resume(returning: outcome)
            }
            let inlet = Inlet<Output, Failure>(link: Link(demand: .unlimited)) {
                resume(.success($0))
            } receiveCompletion: {
                if case .failure(let error) = $0 { resume(.failure(error)) }
            }
            subscribe(inlet)
        }
    }
}

extension Future where Failure == Never {
    /// The value, once there is one. Cancelling the task does not end the wait.
    public var value: Output {
        get async { await outcome().get() }
    }
}

extension Future: @unchecked Sendable where Output: Sendable {}
