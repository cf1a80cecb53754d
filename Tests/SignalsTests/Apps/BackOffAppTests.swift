import Signals
import Testing

private func download(from backend: Backend, pauses: [Int]) -> AnyPublisher<String, Backend.Unavailable> {
    let attempt = backend.get("file", reply: "contents")
    guard let pause = pauses.first else { return attempt }
    return attempt.catch { _ in
        Just(()).setFailureType(to: Backend.Unavailable.self)
            .delay(for: .seconds(pause), scheduler: backend.clock)
            .flatMap { download(from: backend, pauses: Array(pauses.dropFirst())) }
    }
    .eraseToAnyPublisher()
}

struct BackOffAppTests {
    @Test func pausesGrowUntilARequestSucceeds() {
        let backend = Backend()
        backend.failures = 3
        let files = History(download(from: backend, pauses: [1, 2, 4]))
        backend.clock.advance(by: 60)
        #expect(files.values == ["contents"])
        #expect(backend.requests == ["file at 0", "file at 2", "file at 5", "file at 10"])
    }
}
