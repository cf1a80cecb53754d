import Signals
import Testing

private final class Stopwatch {
    @Published var isRunning = false
    @Published private(set) var seconds = 0

    init(ticks: AnyPublisher<Void, Never>) {
        $isRunning
            .removeDuplicates()
            .map { $0 ? ticks : Empty().eraseToAnyPublisher() }
            .switchToLatest()
            .scan(0) { count, _ in count + 1 }
            .assign(to: &$seconds)
    }
}

struct StopwatchAppTests {
    @Test func itCountsOnlyWhileItRuns() {
        let ticks = PassthroughSubject<Void, Never>()
        let stopwatch = Stopwatch(ticks: ticks.eraseToAnyPublisher())
        let shown = History(stopwatch.$seconds)
        for isRunning in [false, true, true, false, true] {
            stopwatch.isRunning = isRunning
            ticks.send()
        }
        #expect(shown.values == [0, 1, 2, 3])
    }
}
