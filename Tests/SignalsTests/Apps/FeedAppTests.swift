import Signals
import Testing

private final class Feed: ObservableObject {
    @Published private(set) var isLoading = false
    @Published private(set) var posts = 0
    private var subscriptions = Set<AnyCancellable>()

    func showCached() {
        isLoading = true
        Just(3).sink { [weak self] _ in
            self?.isLoading = false
        } receiveValue: { [weak self] in
            self?.posts = $0
        }
        .store(in: &subscriptions)
    }
}

struct FeedAppTests {
    @Test func postsArriveBeforeTheSpinnerGoes() {
        let (feed, clock) = (Feed(), VirtualScheduler())
        let redraws = History(feed.objectWillChange)
        var screen: [String] = []
        let bindings = [
            feed.$isLoading.dropFirst().receive(on: clock).sink { screen.append("\($0)") },
            feed.$posts.dropFirst().receive(on: clock).sink { screen.append("\($0)") },
        ]
        feed.showCached()
        withExtendedLifetime(bindings) { clock.advance() }
        #expect(screen == ["true", "3", "false"])
        #expect(redraws.values.count == 3)
    }
}
