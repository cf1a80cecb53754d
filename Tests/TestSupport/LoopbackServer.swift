import Foundation

/// An HTTP server on a free loopback port, which answers as a test tells it to. It stops when it is freed.
public final class LoopbackServer: Sendable {
    /// What the server was asked.
    public struct Request: Sendable {
        /// The method and the target, as in `GET /status`.
        public let line: String
        /// The body.
        public let body: String
    }

    /// How the server answers.
    public enum Response: Sendable {
        /// A proper reply, after which the connection stays open.
        case reply(Int, String, headers: String = "")
        /// These bytes, after which the connection is closed.
        case raw(String)
        /// A body that never ends.
        case endless
        /// Nothing, until the client gives up.
        case hang
    }

    /// The server's URL, without a trailing slash.
    public let address: String
    /// The requests so far.
    public let requests = Shared<[Request]>([])
    /// How many connections have been made.
    public let connections = Shared(0)
    /// How many connections are open.
    public let openConnections = Shared(0)
    private let listener = socket(AF_INET, Int32(SOCK_STREAM.rawValue | SOCK_CLOEXEC.rawValue), 0)

    /// Starts the server. `respond` runs on the connection's own thread, and may block.
    public init(_ respond: @escaping @Sendable (Request) -> Response) throws {
        var place = sockaddr_in()
        place.sin_family = sa_family_t(AF_INET)
        place.sin_addr.s_addr = INADDR_LOOPBACK.bigEndian
        var size = socklen_t(MemoryLayout<sockaddr_in>.size)
        let isBound = withUnsafeMutablePointer(to: &place) { [listener] in
            $0.withMemoryRebound(to: sockaddr.self, capacity: 1) {
                bind(listener, $0, size) == 0 && getsockname(listener, $0, &size) == 0
            }
        }
        guard isBound, listen(listener, 1024) == 0 else { throw POSIXError(.EADDRINUSE) }
        address = "http://127.0.0.1:\(place.sin_port.bigEndian)"
        Thread.detachNewThread { [listener, requests, connections, openConnections] in
            while case let client = accept(listener, nil, nil), client >= 0 {
                connections.update { $0 += 1 }
                openConnections.update { $0 += 1 }
                Thread.detachNewThread {
                    while let request = Self.readRequest(from: client) {
                        requests.update { $0.append(request) }
                        guard Self.answer(respond(request), to: client) else { break }
                    }
                    close(client)
                    openConnections.update { $0 -= 1 }
                }
            }
            close(listener)
        }
    }

    deinit {
        shutdown(listener, Int32(SHUT_RDWR))
    }

    private static func readRequest(from client: Int32) -> Request? {
        var (text, buffer) = ("", [UInt8](repeating: 0, count: 4096))
        while case let count = read(client, &buffer, buffer.count), count > 0 {
            text += String(decoding: buffer[..<count], as: UTF8.self)
            let parts = text.components(separatedBy: "\r\n\r\n")
            let headers = parts[0].lowercased().components(separatedBy: "\r\n")
            let length =
                headers.first { $0.hasPrefix("content-length: ") }.flatMap { Int($0.dropFirst(16)) } ?? 0
            guard parts.count > 1, parts[1].utf8.count >= length else { continue }
            return Request(
                line: text.split(separator: " ", maxSplits: 2).prefix(2).joined(separator: " "),
                body: parts[1])
        }
        return nil
    }

    /// Returns whether the connection stays open.
    private static func answer(_ response: Response, to client: Int32) -> Bool {
        let put = { (text: String) in send(client, text, text.utf8.count, Int32(MSG_NOSIGNAL)) >= 0 }
        switch response {
        case .reply(let status, let body, let headers):
            return put("HTTP/1.1 \(status) X\r\n\(headers)Content-Length: \(body.utf8.count)\r\n\r\n\(body)")
        case .raw(let text): _ = put(text)
        case .endless:
            var chunk = "HTTP/1.1 200 OK\r\n\r\n"
            while put(chunk) { chunk = String(repeating: " ", count: 65536) }
        case .hang: _ = readRequest(from: client)
        }
        return false
    }
}
