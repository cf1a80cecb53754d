import Signals
import Testing

private final class Tokens {
    private let backend: Backend
    private var refresh: AnyPublisher<String, Backend.Unavailable>?

    init(_ backend: Backend) {
        self.backend = backend
    }

    func token() -> AnyPublisher<String, Backend.Unavailable> {
        if let refresh { return refresh }
        let shared = backend.get("token", reply: "secret")
            .retry(1)
            .handleEvents(receiveCompletion: { [weak self] _ in self?.refresh = nil })
            .share()
            .eraseToAnyPublisher()
        refresh = shared
        return shared
    }
}

struct TokenAppTests {
    @Test func callersShareOneRefresh() {
        let backend = Backend()
        backend.failures = 1
        let tokens = Tokens(backend)
        let early = [History(tokens.token()), History(tokens.token())]
        backend.clock.advance(by: 5)
        let late = History(tokens.token())
        backend.clock.advance(by: 5)
        #expect((early + [late]).map(\.values) == [["secret"], ["secret"], ["secret"]])
        #expect(backend.requests == ["token at 0", "token at 1", "token at 5"])
    }
}
