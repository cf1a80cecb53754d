import SignalsTesting
import TestSupport
import Testing
import Widgets

struct PlayheadTests {
    let clock = VirtualScheduler()
    let player: Player
    let playhead: PlayheadProgressPublisher

    init() {
        player = Player(duration: 5000, scheduler: clock)
        playhead = PlayheadProgressPublisher(player: player, interval: 1)
        player.rate = 1
    }

    @Test(
        arguments: [(Subscribers.Demand.unlimited, [1, 2, 3, 4, 5]), (.max(2), [1, 2]), (.none, [])]
            as [(Subscribers.Demand, [TimeSpan])])
    func itSendsNoMoreThanWasAskedFor(demand: Subscribers.Demand, expected: [TimeSpan]) {
        let subscriber = playhead.test(demand: demand)
        clock.advance(by: 5)
        #expect(subscriber.values == expected)
        #expect(player.observerCount == (demand == 0 ? 0 : 1))
    }

    @Test func aLaterRequestGetsLaterTimes() {
        let subscriber = playhead.test(demand: .none)
        clock.advance(by: 2)
        subscriber.request(.max(1))
        clock.advance(by: 3)
        #expect(subscriber.values == [3])
    }

    @Test func demandReturnedFromReceiveCounts() {
        let subscriber = playhead.test(demand: .max(1)) { $0 < 3 ? .max(1) : .none }
        clock.advance(by: 5)
        #expect(subscriber.values == [1, 2, 3])
    }

    @Test func aRequestFromInsideReceiveCounts() {
        weak var current: TestSubscriber<TimeSpan, Never>?
        let subscriber = playhead.test(demand: .max(1)) { _ in
            current?.request(.max(1))
            return .none
        }
        current = subscriber
        clock.advance(by: 3)
        #expect(subscriber.values == [1, 2, 3])
    }

    @Test func aThousandRequestsFromManyThreadsGiveAThousandValues() {
        let subscriber = playhead.test(demand: .none)
        #expect(onThreads(8) { _ in for _ in 0..<125 { subscriber.request(.max(1)) } })
        clock.advance(by: 2000)
        #expect(subscriber.values.count == 1000 && subscriber.violations == [] && player.observerCount == 1)
    }

    @Test func cancellingRemovesTheObserverAndFreesTheSubscriber() {
        weak var survivor: TestSubscriber<TimeSpan, Never>?
        do {
            let subscriber = playhead.test()
            survivor = subscriber
            subscriber.cancel()
        }
        #expect(survivor == nil && player.observerCount == 0 && clock.nextDate == nil)
    }

    @Test func thePlayerPausesSeeksAndChangesSpeed() {
        let subscriber = playhead.test()
        clock.advance(by: 1)
        player.rate = 0
        #expect(clock.nextDate == nil)
        clock.advance(by: 9)
        player.seek(to: 4997)
        player.rate = 2
        clock.advance(by: 2)
        #expect(subscriber.values == [1, 4999, 5000])
    }
}
