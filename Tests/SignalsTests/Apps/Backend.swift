import Signals

/// A server on a virtual clock, for the view models and services in this folder.
final class Backend {
    struct Unavailable: Error {}

    let clock = VirtualScheduler()
    /// How many of the next requests fail.
    var failures = 0
    private(set) var requests: [String] = []
    private(set) var cancelled: [String] = []

    var seconds: Int { Int(clock.now.elapsed.timeInterval) }

    /// Replies after a second. Each subscription is a request.
    func get<Reply: Sendable>(_ path: String, reply: Reply) -> AnyPublisher<Reply, Unavailable> {
        Deferred { [self] in
            requests.append("\(path) at \(seconds)")
            let result: Result<Reply, Unavailable> = failures > 0 ? .failure(Unavailable()) : .success(reply)
            failures -= 1
            return Future<Reply, Unavailable> { promise in
                self.clock.schedule(after: self.clock.now.advanced(by: 1)) { promise(result) }
            }
        }
        .handleEvents(receiveCancel: { self.cancelled.append(path) })
        .eraseToAnyPublisher()
    }
}

/// Keeps what a publisher sends.
final class History<Value> {
    private(set) var values: [Value] = []
    private var subscription: AnyCancellable?

    init<P: Publisher>(_ publisher: P) where P.Output == Value {
        subscription = publisher.sink { _ in
        } receiveValue: { [weak self] in
            self?.values.append($0)
        }
    }
}
