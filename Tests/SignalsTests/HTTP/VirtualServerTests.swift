import SignalsHTTP
import SignalsTesting
import TestSupport
import Testing

/// The API client and polling, against a server that answers a second later on virtual time.
struct VirtualServerTests {
    let clock = VirtualScheduler()
    let url = URL(filePath: "/api")
    let asked = Shared<[String]>([])
    let cancelled = Shared(0)
    /// `nil` answers with the number of the request.
    let reply = Shared<HTTPResponse?>(nil)

    var transport: HTTPTransport {
        { request in
            asked.update { $0.append(request.url.lastPathComponent) }
            return Just(reply.value ?? HTTPResponse(status: 200, body: Data("\(asked.value.count)".utf8)))
                .setFailureType(to: HTTPError.self)
                .delay(for: 1, scheduler: clock)
                .handleEvents(receiveCancel: { cancelled.update { $0 += 1 } })
                .eraseToAnyPublisher()
        }
    }

    func client(capacity: Int = 256) -> APIClient {
        APIClient(baseURL: url, policy: .init(capacity: capacity), scheduler: clock, transport: transport)
    }

    var polling: ShortPollingPublisher<Int> {
        .init(url: url, interval: 2, scheduler: clock, transport: transport)
    }

    @Test func tenThousandGetsMakeOneRequest() {
        let client = client()
        let changes = client.objectWillChange.test()
        for expected in [Resource.loading, .loaded(1)] {
            let ended = onThreads(4) { _ in
                #expect((0..<1250).allSatisfy { _ in client.get("a") == expected })
            }
            #expect(ended)
            clock.advance(by: 1)
        }
        #expect(asked.value == ["a"] && changes.values.count == 1)
    }

    @Test func aReplyUnderWayAtAResetIsNotStored() {
        let client = client()
        let waiting = client.value(of: "a", as: Int.self).test()
        _ = client.get("b", as: Int.self)
        client.reset("a")
        clock.advance(by: 1)
        #expect(waiting.values == [3] && cancelled.value == 1)
        #expect([client.get("a"), client.get("b")] == [.loaded(3), .loaded(2)])
        client.reset()
        #expect(client.get("b") == Resource<Int>.loading)
    }

    @Test func entriesExpireAndAreBounded() {
        let client = client(capacity: 2)
        let waiters = ["a", "b", "c"].map { client.value(of: $0, as: Int.self).test() }
        clock.advance(by: 30)
        #expect(waiters.map(\.values) == [[1], [2], [3]])
        #expect([client.get("c"), client.get("a")] == [.loaded(3), .loading])
        clock.advance(by: 1)
        #expect(client.get("c") == Resource<Int>.loading)
    }

    @Test func aFailureIsNeitherKeptForEverNorRetriedInAStorm() {
        let client = client()
        reply.update { $0 = HTTPResponse(status: 500) }
        for _ in 0..<900 {
            _ = client.get("a", as: Int.self)
            clock.advance(by: 0.01)
        }
        #expect(asked.value.count == 3)
    }

    @Test func pollingFollowsDemandOneRequestAtATime() {
        let subscriber = polling.test(demand: .none, clock: clock)
        clock.advance(by: 10)
        #expect(asked.value.isEmpty)
        subscriber.request(.max(2))
        clock.advance(by: 50)
        #expect(subscriber.times == [11, 14] && asked.value.count == 2 && clock.nextDate == nil)
        subscriber.request(.max(1))
        clock.advance(by: 1)
        #expect(subscriber.values == [1, 2, 3])
    }

    @Test(arguments: [(0.5, 1), (1.5, 0)]) func cancellingStopsTheRequestOrTheTimer(
        after seconds: Double, requests: Int
    ) {
        let subscriber = polling.test()
        clock.advance(by: .seconds(seconds))
        subscriber.cancel()
        #expect(cancelled.value == requests && clock.nextDate == nil)
    }

    @Test func pollingFailsWithATypedError() {
        reply.update { $0 = HTTPResponse(status: 404) }
        let badStatus = polling.test()
        reply.update { $0 = HTTPResponse(status: 200, body: Data("<html>".utf8)) }
        let badBody = polling.test()
        clock.advance(by: 9)
        #expect(badStatus.completion == .failure(.badStatus(HTTPResponse(status: 404))))
        #expect("\(badBody.completion as Any)".contains("not what was expected") && asked.value.count == 2)
    }
}
