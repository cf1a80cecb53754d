import Signals
import Testing

private func progress(from backend: Backend, percent: Int = 0) -> AnyPublisher<Int, Backend.Unavailable> {
    backend.get("job", reply: percent)
        .flatMap { percent -> AnyPublisher<Int, Backend.Unavailable> in
            let now = Just(percent).setFailureType(to: Backend.Unavailable.self)
            guard percent < 100 else { return now.eraseToAnyPublisher() }
            return now.delay(for: 5, scheduler: backend.clock)
                .flatMap { progress(from: backend, percent: $0 + 50) }
                .prepend(percent)
                .eraseToAnyPublisher()
        }
        .eraseToAnyPublisher()
}

struct PollingAppTests {
    @Test func pollingEndsWithTheJob() {
        let backend = Backend()
        let reports = History(progress(from: backend).collect())
        backend.clock.advance(by: 60)
        #expect(reports.values == [[0, 50, 100]])
        #expect(backend.requests == ["job at 0", "job at 6", "job at 12"])
    }

    @Test func pollingEndsWithItsSubscriber() {
        let backend = Backend()
        let reports = History(progress(from: backend).first())
        backend.clock.advance(by: 60)
        #expect(reports.values == [0])
        #expect(backend.requests == ["job at 0"])
    }
}
