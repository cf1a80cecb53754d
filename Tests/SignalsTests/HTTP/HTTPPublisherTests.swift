import Foundation
import SignalsFoundation
import SignalsHTTP
import SignalsTesting
import TestSupport
import Testing

extension LoopbackServer {
    var url: URL { URL(string: address) ?? URL(filePath: "/") }
}

func outcome<Value: Sendable>(of publisher: some Publisher<Value, HTTPError>) async -> Result<
    Value, HTTPError
>? {
    for await result in publisher.map(Result.success).catch({ Just(.failure($0)) }).values { return result }
    return nil
}

struct HTTPPublisherTests {
    func fetch(_ response: LoopbackServer.Response, timeout: TimeSpan = 30) async throws -> Result<
        Int, HTTPError
    >? {
        let server = try LoopbackServer { _ in response }
        defer { #expect(server.requests.value.count <= 1) }
        return await outcome(
            of: HTTPPublisher(HTTPRequest(server.url, timeout: timeout)).decodeReply(
                as: Int.self, decoder: JSONDecoder()))
    }

    @Test func errorsTellTheCausesApart() async throws {
        #expect(try await fetch(.reply(200, "7")) == .success(7))
        #expect(try await fetch(.reply(500, "")) == .failure(.badStatus(HTTPResponse(status: 500))))
        #expect(
            try await fetch(.reply(307, "", headers: "Location: /next\r\n"))
                == .failure(.badStatus(HTTPResponse(status: 307))))
        #expect(try await fetch(.endless) == .failure(.tooLarge(limit: 4 << 20)))
        #expect(try await fetch(.hang, timeout: 0.05) == .failure(.timedOut))
        #expect("\(try await fetch(.reply(200, "<html>")) as Any)".contains("not what was expected"))
        #expect(
            "\(try await fetch(.raw("HTTP/1.1 200 OK\r\nContent-Length: 9\r\n\r\n1")) as Any)".contains(
                "lost"))
        #expect(
            "\(await outcome(of: HTTPPublisher(HTTPRequest(URL(filePath: #filePath)))) as Any)".contains(
                "unreachable"))
    }

    @Test func itStartsOnDemandReusesConnectionsAndNeverRepeatsAPost() async throws {
        let server = try LoopbackServer { $0.line.hasPrefix("POST") ? .raw("") : .reply(200, "") }
        let idle = HTTPPublisher(HTTPRequest(server.url)).test(demand: .none)
        for _ in 0..<5 { _ = await outcome(of: HTTPPublisher(HTTPRequest(server.url))) }
        #expect(server.connections.value == 1)
        let post = await outcome(of: HTTPPublisher(HTTPRequest(server.url, body: Data("x".utf8))))
        #expect("\(post as Any)".contains("lost"))
        #expect(server.requests.value.map(\.body) == ["", "", "", "", "", "x"])
        idle.cancel()
    }

    @Test(arguments: ["", "not HTTP\r\n", "HTTP/9.9 200 OK\r\n\r\n"])
    func aPostThatArrivedIsNeverCalledUnsent(reply: String) async throws {
        let server = try LoopbackServer { _ in .raw(reply) }
        let post = await outcome(of: HTTPPublisher(HTTPRequest(server.url, body: Data("x".utf8))))
        #expect("\(post as Any)".contains("lost"))
    }

    @Test func aClientEncodesAnEndpointOnce() async throws {
        let server = try LoopbackServer { _ in .reply(200, "7") }
        let endpoint = "users?filter[email]=" + "ada@x.org".percentEncoded
        _ = await outcome(of: APIClient(baseURL: server.url).value(of: endpoint, as: Int.self))
        #expect(server.requests.value.map(\.line) == ["GET /users?filter%5Bemail%5D=ada%40x.org"])
    }

    @Test func connectionsToSeveralServersAreAllKept() async throws {
        let servers = try (0..<8).map { _ in try LoopbackServer { _ in .reply(200, "") } }
        for server in servers + servers { _ = await outcome(of: HTTPPublisher(HTTPRequest(server.url))) }
        #expect(servers.map(\.connections.value) == Array(repeating: 1, count: 8))
    }

    @Test func aSlowReplyDoesNotHoldUpALaterOneAndCancellingHangsUp() async throws {
        let arrived = DispatchSemaphore(value: 0)
        let server = try LoopbackServer { request in
            guard request.line == "GET /slow" else { return .raw("HTTP/1.0 200 OK\r\n\r\n") }
            arrived.signal()
            return .hang
        }
        let slow = HTTPPublisher(HTTPRequest(server.url.appending(path: "slow"), timeout: 600)).test()
        #expect(arrived.isSignalled())
        #expect(
            await outcome(of: HTTPPublisher(HTTPRequest(server.url))) == .success(HTTPResponse(status: 200)))
        slow.cancel()
        try waitUntil { server.openConnections.value == 0 }
        #expect(slow.completion == nil)
    }

    @Test func cancelsThatRaceWithRepliesLeaveNothingBehind() async {
        await #expect(processExitsWith: .success) {
            let server = try LoopbackServer { _ in .reply(200, "x") }
            var random = SeededRandom(seed: 2)
            func race(_ count: Int) throws -> (descriptors: Int, heap: Int) {
                for _ in 0..<count {
                    let subscriber = HTTPPublisher(HTTPRequest(server.url)).test()
                    usleep(UInt32(random.number(0...200)))
                    subscriber.cancel()
                }
                try waitUntil { server.openConnections.value <= 2 }
                server.requests.update { $0 = [] }
                return (
                    try FileManager.default.contentsOfDirectory(atPath: "/proc/self/fd").count, heapInUse
                )
            }
            let (before, after) = (try race(500), try race(10_000))
            precondition(after.descriptors <= before.descriptors + 4, "\(before) became \(after)")
            // A leak of one 64-byte block for each request would be more than this.
            precondition(after.heap < before.heap + 500_000, "\(before) became \(after)")
        }
    }

    @Test func aDataTaskCanStandInAsTheTransport() async throws {
        let server = try LoopbackServer { _ in .reply(200, "7") }
        let client = APIClient(baseURL: server.url) { request in
            URLSession.shared.dataTaskPublisher(for: request.url)
                .map {
                    HTTPResponse(status: ($0.response as? HTTPURLResponse)?.statusCode ?? 0, body: $0.data)
                }
                .mapError { .noConnection("\($0)") }
                .eraseToAnyPublisher()
        }
        #expect(await outcome(of: client.value(of: "n", as: Int.self)) == .success(7))
    }
}
