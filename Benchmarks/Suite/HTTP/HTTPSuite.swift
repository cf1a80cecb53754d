import Foundation
import FoundationNetworking
import SignalsHTTP
import TestSupport

/// One request after another over loopback, and the client's cache.
@MainActor enum HTTPSuite {
    static func run() throws {
        Report.table("Work", "Ours", "Beside it", "Target")
        for size in [20, 200_000] {
            let body = String(repeating: "x", count: size)
            let server = try LoopbackServer { _ in .reply(200, body) }
            guard let url = URL(string: server.address) else { return }
            let ours = timeRequests { done in
                HTTPPublisher(HTTPRequest(url)).sink { @Sendable _ in
                    done()
                } receiveValue: { @Sendable in
                    precondition($0.body.count == size)
                }
            }
            let theirs = timeRequests { done in
                URLSession.shared.dataTask(with: url) { data, _, _ in
                    precondition(data?.count == size)
                    done()
                }
                .resume()
                return nil
            }
            Report.row(
                "A request for \(size) bytes", "\(ours.short) µs", "URLSession \(theirs.short) µs",
                Report.verdict("half", isMet: ours <= theirs / 2))
        }
        Report.row("A cache hit", "\(timeCacheHit().short) ns", "", "")
    }
}

private func timeRequests(_ start: (@escaping @Sendable () -> Void) -> AnyCancellable?) -> Double {
    let done = DispatchSemaphore(value: 0)
    let cost = Cost(count: 500, clock: CLOCK_MONOTONIC) { count in
        for _ in 0..<count {
            withExtendedLifetime(start { done.signal() }) { done.wait() }
        }
    }
    return cost.nanoseconds / 1000
}

private func timeCacheHit() -> Double {
    let client = APIClient(baseURL: URL(filePath: "/")) { _ in
        Just(HTTPResponse(status: 200, body: Data("7".utf8))).setFailureType(to: HTTPError.self)
            .eraseToAnyPublisher()
    }
    return Cost(count: 200_000) { count in
        for _ in 0..<count {
            guard case .loaded(7) = client.get("usernames/lovelace", as: Int.self) else {
                fatalError("A miss.")
            }
        }
    }
    .nanoseconds
}
