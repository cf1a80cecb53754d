import Foundation
@_exported import FoundationNetworking
import Synchronization

extension URLSession {
    /// Fetches a URL for each subscriber, on first demand.
    ///
    ///     session.dataTaskPublisher(for: url).map(\.data).decode(type: User.self, decoder: JSONDecoder())
    public func dataTaskPublisher(for url: URL) -> DataTaskPublisher {
        dataTaskPublisher(for: URLRequest(url: url))
    }

    /// Makes a request for each subscriber, on first demand.
    ///
    ///     session.dataTaskPublisher(for: request).retry(2)
    public func dataTaskPublisher(for request: URLRequest) -> DataTaskPublisher {
        DataTaskPublisher(request: request, session: self)
    }

    /// The publisher that `dataTaskPublisher(for:)` returns.
    public struct DataTaskPublisher: Publisher, Sendable {
        /// The body and the response.
        public typealias Output = (data: Data, response: URLResponse)
        /// Why there was no response.
        public typealias Failure = URLError

        /// The request.
        public let request: URLRequest
        /// The session that makes it.
        public let session: URLSession

        /// Creates the publisher.
        public init(request: URLRequest, session: URLSession) {
            self.request = request
            self.session = session
        }

        /// Attaches a subscriber.
        public func receive(subscriber: some Subscriber<Output, URLError>) {
            Producer { emitter in
                // The task outlives a cancel, and must not keep the subscriber alive.
                let listener = Mutex(Optional(emitter))
                let task = session.dataTask(with: request) { data, response, error in
                    guard let emitter = listener.withLock({ $0.take() }) else { return }
                    guard let response, error == nil else {
                        return emitter.finish(.failure(error as? URLError ?? URLError(.unknown)))
                    }
                    emitter.finish(with: .success((data ?? Data(), response)))
                }
                task.resume()
                // Foundation can crash when `cancel()` races with the reply, on any queue, so the task is
                // abandoned instead.
                return AnyCancellable { _ = listener.withLock { $0.take() } }
            }
            .subscribe(subscriber)
        }
    }
}
