import Signals
import Testing

private final class Presence {
    @Published private(set) var label = "connecting"
    let heartbeats = PassthroughSubject<Int, Backend.Unavailable>()

    init(_ clock: VirtualScheduler) {
        heartbeats
            .timeout(10, scheduler: clock) { Backend.Unavailable() }
            .throttle(for: 3, scheduler: clock, latest: true)
            .map { "\($0) online" }
            .replaceError(with: "offline")
            .assign(to: &$label)
    }
}

struct PresenceAppTests {
    @Test func burstsAreThinnedAndSilenceMeansOffline() {
        let clock = VirtualScheduler()
        let presence = Presence(clock)
        let labels = History(presence.$label)
        for count in 1...3 {
            presence.heartbeats.send(count)
            clock.advance(by: 1)
        }
        clock.advance(by: 20)
        #expect(labels.values == ["connecting", "1 online", "3 online", "offline"])
    }
}
