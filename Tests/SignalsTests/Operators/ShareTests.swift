import SignalsTesting
import Testing

struct ShareTests {
    let subject = PassthroughSubject<Int, Fault>()

    @Test func shareHasOneSubscriptionWhileAnySubscriberLasts() {
        var log: [String] = []
        let shared = subject.handleEvents(
            receiveSubscription: { _ in log.append("start") }, receiveCancel: { log.append("stop") }
        ).share()
        let (first, second) = (shared.test(), shared.test())
        subject.send(1)
        first.cancel()
        subject.send(2)
        second.cancel()
        shared.test().cancel()
        #expect([first.values, second.values] == [[1], [1, 2]])
        #expect(log == ["start", "stop", "start", "stop"])
    }

    @Test func shareReplaysToALateSubscriberEvenAfterTheEnd() {
        var starts = 0
        let shared = (1...3).publisher.handleEvents(receiveSubscription: { _ in starts += 1 }).share(
            replay: 2)
        #expect([played(shared), played(shared)] == ["1 2 3 |", "2 3 |"])
        #expect(shared.test(demand: .max(1)).values == [2])
        #expect(starts == 1)
    }

    @Test func aConnectableWaitsToBeConnected() {
        let connectable = (1...2).publisher.makeConnectable()
        let (first, second) = (connectable.test(), connectable.test())
        #expect(first.values == [])
        connectable.connect().cancel()
        #expect([first.values, second.values] == [[1, 2], [1, 2]])
    }

    @Test func aFullBufferFollowsItsStrategy() {
        let strategies: [Publishers.BufferingStrategy<Fault>] = [
            .dropNewest, .dropOldest, .customError { Fault() },
        ]
        let subscribers = strategies.map {
            subject.buffer(size: 2, prefetch: .byRequest, whenFull: $0).test(demand: .none)
        }
        (1...3).forEach(subject.send)
        for subscriber in subscribers { subscriber.request(.unlimited) }
        #expect(subscribers.map(\.values) == [[1, 2], [2, 3], []])
        #expect(subscribers.map(\.completion) == [nil, nil, .failure(Fault())])
    }

    @Test func printNamesEverythingThatPasses() {
        final class Lines: TextOutputStream {
            var text = ""
            func write(_ string: String) { text += string }
        }
        let lines = Lines()
        _ = Just(1).print("x", to: lines).test(demand: .max(1))
        #expect(
            lines.text.split(separator: "\n").dropFirst() == [
                "x: request max: (1)", "x: receive value: (1)", "x: receive finished",
            ])
    }

    @Test func aSubjectCanBeASubscriber() {
        let target = CurrentValueSubject<Int, Fault>(0)
        let feeding = subject.subscribe(target)
        subject.send(1)
        feeding.cancel()
        subject.send(2)
        #expect(target.value == 1)
    }
}
