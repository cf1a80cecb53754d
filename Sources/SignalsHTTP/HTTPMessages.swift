@_exported import FoundationEssentials
import Glibc
@_exported import Signals

/// What to ask of a server. Redirects are never followed.
public struct HTTPRequest: Hashable, Sendable {
    /// An `http` or `https` address.
    public var url: URL
    /// What to POST; `nil` makes a GET. A POST is never sent twice.
    public var body: Data?
    /// Extra headers. `User-Agent` is `TermForm/` and the version, unless it is among them.
    public var headers: [String: String]
    /// The longest that the whole exchange may take.
    public var timeout: TimeSpan
    /// The most bytes that the reply's body may have.
    public var replyLimit = 4 << 20

    /// Creates a request.
    public init(
        _ url: URL, body: Data? = nil, headers: [String: String] = [:], timeout: TimeSpan = .seconds(10)
    ) {
        self.url = url
        self.body = body
        self.headers = headers
        self.timeout = timeout
    }
}

/// A server's reply, whatever its status.
public struct HTTPResponse: Hashable, Sendable {
    /// The status code.
    public var status: Int
    /// The body.
    public var body: Data

    /// Creates a reply.
    public init(status: Int, body: Data = Data()) {
        self.status = status
        self.body = body
    }

    /// The body of a 2xx reply as a value.
    public func decoded<Value: Decodable>(as type: Value.Type, by decoder: some TopLevelDecoder<Data>)
        -> Result<Value, HTTPError>
    {
        guard (200..<300).contains(status) else { return .failure(.badStatus(self)) }
        return Result { try decoder.decode(type, from: body) }.mapError { .badBody("\($0)") }
    }
}

/// Why a request gave no value.
public enum HTTPError: Error, Hashable, Sendable, CustomStringConvertible {
    /// Nothing was sent: there was no connection, or its certificate was not trusted.
    case noConnection(String)
    /// The deadline passed. The server may have acted.
    case timedOut
    /// The exchange broke off, perhaps after the request was sent. The server may have acted.
    case interrupted(String)
    /// The reply was over the request's limit.
    case tooLarge(limit: Int)
    /// The status was not 2xx.
    case badStatus(HTTPResponse)
    /// The body did not decode.
    case badBody(String)

    /// The cause, in words for a user.
    public var description: String {
        switch self {
        case .noConnection(let reason): "the server is unreachable (\(reason))"
        case .timedOut: "the server is too slow"
        case .interrupted(let reason): "the connection was lost (\(reason))"
        case .tooLarge(let limit):
            "the reply is over the limit of \(limit.isMultiple(of: 1 << 20) ? "\(limit >> 20) MiB" : "\(limit) bytes")"
        case .badStatus(let response): "the server answered with status \(response.status)"
        case .badBody: "the server's reply is not what was expected"
        }
    }
}

/// A way to make a request: `HTTPPublisher.transport`, or a stand-in.
public typealias HTTPTransport = @Sendable (HTTPRequest) -> AnyPublisher<HTTPResponse, HTTPError>

extension URL {
    /// Whether the host is this machine, by name or by number.
    public var isLoopback: Bool {
        let host = host(percentEncoded: true)?.lowercased() ?? ""
        var address = in_addr()
        return host == "localhost" || host == "::1"
            || inet_pton(AF_INET, host, &address) == 1 && address.s_addr.bigEndian >> 24 == 127
    }
}
