import Signals
import Testing

private final class Search {
    @Published var query = ""
    @Published private(set) var results: [String] = []

    init(_ backend: Backend) {
        $query
            .debounce(for: .milliseconds(300), scheduler: backend.clock)
            .removeDuplicates()
            .filter { $0.count > 1 }
            .map { backend.get($0, reply: [$0.uppercased()]).replaceError(with: []) }
            .switchToLatest()
            .assign(to: &$results)
    }
}

struct SearchAppTests {
    @Test func onlyTheLatestQueryIsAnswered() {
        let backend = Backend()
        let search = Search(backend)
        let results = History(search.$results)
        for (query, pause) in [("a", 100), ("ad", 500), ("ada", 2000), ("ada", 2000)] {
            search.query = query
            backend.clock.advance(by: .milliseconds(pause))
        }
        #expect(results.values == [[], ["ADA"]])
        #expect(backend.requests == ["ad at 0", "ada at 0"])
        #expect(backend.cancelled == ["ad"])
    }
}
