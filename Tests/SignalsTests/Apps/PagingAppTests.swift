import Signals
import Testing

private final class Pager {
    @Published private(set) var items: [Int] = []
    let reachedEnd = PassthroughSubject<Void, Never>()

    init(_ backend: Backend) {
        reachedEnd
            .flatMap(maxPublishers: .max(1)) { [unowned self] in
                backend.get("from \(items.count)", reply: [items.count, items.count + 1]).replaceError(
                    with: [])
            }
            .scan([], +)
            .assign(to: &$items)
    }
}

struct PagingAppTests {
    @Test func scrollingDuringALoadAsksForNothingMore() {
        let backend = Backend()
        let pager = Pager(backend)
        for _ in 0..<2 {
            pager.reachedEnd.send()
            pager.reachedEnd.send()
            backend.clock.advance(by: 1)
        }
        #expect(pager.items == [0, 1, 2, 3])
        #expect(backend.requests == ["from 0 at 0", "from 2 at 1"])
    }
}
