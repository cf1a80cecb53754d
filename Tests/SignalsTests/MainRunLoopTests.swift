import Foundation
import SignalsFoundation
import SignalsTesting
import Testing

/// The test runner has an async `main`, so nothing runs the main run loop here.
@Suite(.timeLimit(.minutes(1))) struct MainRunLoopTests {
    @Test func theMainRunLoopSchedulesOnTheMainQueue() async {
        let delayed = Just(1).receive(on: RunLoop.main)
            .delay(for: .milliseconds(1), scheduler: RunLoop.main)
            .append(Empty(completeImmediately: false))
            .debounce(for: .milliseconds(1), scheduler: RunLoop.main)
            .map { number in MainActor.assumeIsolated { number } }
        #expect(await delayed.values.first { _ in true } == 1)
    }

    @Test func anActionRunsAtItsDate() async {
        let due = RunLoop.main.now.advanced(by: .milliseconds(5))
        let ran = Future<Date, Never> { promise in
            RunLoop.main.schedule(after: due) { promise(.success(Date())) }
        }
        #expect(await ran.value >= due.date - 0.001)
    }

    @Test(arguments: ["default", "common"])
    func aTimerTicks(mode: String) async {
        #expect(await ticks(3, in: mode == "common" ? .common : .default) == 3)
    }

    @Test func aTimerOutlivesItsDiscardedConnection() async {
        var timer: Timer.TimerPublisher? = Timer.publish(every: 0.001, on: .main, in: .common)
        var counts = timer?.prefix(3).count().values.makeAsyncIterator()
        _ = timer?.connect()
        timer = nil
        #expect(await counts?.next() == 3)
    }

    @MainActor @Test func cancellingAnyConnectionStopsTheTimer() async {
        let timer = Timer.publish(every: 0.001, on: .main, in: .common).autoconnect()
        let subscriber = timer.test()
        timer.upstream.connect().cancel()
        #expect(await ticks(10, in: .common) == 10)
        #expect(subscriber.values == [])
    }

    private func ticks(_ count: Int, in mode: RunLoop.Mode) async -> Int? {
        await Timer.publish(every: 0.001, on: .main, in: mode).autoconnect().prefix(count).count().values
            .first { _ in true }
    }
}
