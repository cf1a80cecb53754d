/// Makes a request through libcurl for each subscriber, on first demand, and sends the reply from a
/// background queue. Cancelling closes the connection.
///
/// It verifies TLS against the system's certificates, or those that `CURL_CA_BUNDLE`, `SSL_CERT_FILE` or
/// `SSL_CERT_DIR` name. It reuses connections, and honours the usual proxy variables except for loopback.
///
///     HTTPPublisher(HTTPRequest(url)).decodeReply(as: User.self, decoder: JSONDecoder())
public struct HTTPPublisher: Publisher, Sendable {
    /// The reply, whatever its status.
    public typealias Output = HTTPResponse
    /// Why there was none.
    public typealias Failure = HTTPError

    /// This publisher as an `HTTPTransport`.
    public static let transport: HTTPTransport = { HTTPPublisher($0).eraseToAnyPublisher() }

    /// The request.
    public let request: HTTPRequest

    /// Creates the publisher.
    public init(_ request: HTTPRequest) {
        self.request = request
    }

    /// Attaches a subscriber.
    public func receive(subscriber: some Subscriber<HTTPResponse, HTTPError>) {
        Producer { emitter in
            guard request.url.isWeb else {
                emitter.finish(.failure(.noConnection("not an http or https address")))
                return Subscriptions.empty
            }
            guard let loop = CurlLoop.shared else {
                emitter.finish(.failure(.noConnection("libcurl 7.68 or later is not installed")))
                return Subscriptions.empty
            }
            return loop.start(request) { emitter.finish(with: $0) }
        }
        .subscribe(subscriber)
    }
}

extension Publisher<HTTPResponse, HTTPError> {
    /// Decodes each 2xx reply, and fails with `badStatus` or `badBody` otherwise.
    ///
    ///     HTTPPublisher(request).decodeReply(as: [User].self, decoder: JSONDecoder())
    public func decodeReply<Value: Decodable>(as type: Value.Type, decoder: some TopLevelDecoder<Data>)
        -> AnyPublisher<Value, HTTPError>
    {
        flatMap { $0.decoded(as: type, by: decoder).publisher }.eraseToAnyPublisher()
    }
}
