import SignalsTesting
import TestSupport
import Testing

struct StressTests {
    @Test func subscribersSeeOneOrderFromManySenders() {
        let subject = CurrentValueSubject<Int, Never>(-1)
        let (first, second) = (subject.test(), subject.test())
        #expect(onThreads(4) { thread in for count in 0..<5000 { subject.send(thread * 5000 + count) } })
        #expect(first.values.sorted() == Array(-1..<20_000))
        #expect(first.values == second.values)
        #expect(first.values.last == subject.value)
        #expect(first.violations == [])
    }

    @Test func subjectsThatFeedEachOtherDoNotDeadlock() {
        let subjects = [PassthroughSubject<Int, Never>(), PassthroughSubject()]
        let subscribers = [0, 1].map { index in
            subjects[index].test { hops in
                if hops > 0 { subjects[1 - index].send(hops - 1) }
                return .none
            }
        }
        #expect(onThreads(2) { thread in for _ in 0..<5000 { subjects[thread].send(3) } })
        #expect(subscribers.map(\.values.count) == [20_000, 20_000])
        #expect(subscribers.flatMap(\.violations) == [])
    }

    @Test func aSenderWaitsForASlowSubscriber() {
        let subject = PassthroughSubject<Int, Never>()
        let delivered = Shared<Set<Int>>([])
        let watching = subject.sink { value in delivered.update { _ = $0.insert(value) } }
        let early = Shared(0)
        let ended = onThreads(4) { thread in
            for value in thread * 2000..<(thread + 1) * 2000 {
                subject.send(value)
                if !delivered.update({ $0.contains(value) }) { early.update { $0 += 1 } }
            }
        }
        #expect(ended)
        #expect(early.value == 0)
        watching.cancel()
    }

    @Test func subscribingAndCancellingRaceWithSending() {
        let subject = CurrentValueSubject<Int, Never>(0)
        let faults = Shared(0)
        let ended = onThreads(3) { thread in
            for count in 1...3000 {
                guard thread > 0 else {
                    subject.send(count)
                    continue
                }
                let subscriber = subject.removeDuplicates().test()
                subscriber.cancel()
                let values = subscriber.values
                if values.isEmpty || values != values.sorted() { faults.update { $0 += 1 } }
            }
        }
        #expect(ended)
        #expect(faults.value == 0)
    }

    @Test func combineLatestEndsOnTheLastPair() {
        let subjects = [PassthroughSubject<Int, Never>(), PassthroughSubject()]
        let subscriber = subjects[0].combineLatest(subjects[1]) { [$0, $1] }.test()
        #expect(onThreads(2) { thread in (1...5000).forEach(subjects[thread].send) })
        #expect(subscriber.values.last == [5000, 5000])
        #expect(subscriber.violations == [])
    }

    @Test func aValuePrecedesItsFinishOnAConcurrentQueue() {
        let queue = DispatchQueue(label: "test", attributes: .concurrent)
        let (done, good) = (DispatchSemaphore(value: 0), Shared(0))
        let subscriptions = (0..<10_000).map { _ in
            let hasValue = Shared(false)
            return Just(1).receive(on: queue).sink { _ in
                if hasValue.value { good.update { $0 += 1 } }
                done.signal()
            } receiveValue: { _ in
                hasValue.update { $0 = true }
            }
        }
        #expect(subscriptions.allSatisfy { _ in done.isSignalled() })
        #expect(good.value == 10_000)
    }

    @Test func flatMapLosesNothingWhenInnerPublishersEndOnOtherThreads() async {
        let results = (0..<5000).publisher
            .flatMap { Just($0).receive(on: DispatchQueue.global()) }
            .collect()
        #expect(await results.values.first { _ in true }?.sorted() == Array(0..<5000))
    }

    @Test func nothingFromTheOldPublisherFollowsTheNewOne() {
        for _ in 0..<200 {
            let (old, outer) = (
                PassthroughSubject<Int, Never>(), PassthroughSubject<AnyPublisher<Int, Never>, Never>()
            )
            let subscriber = outer.switchToLatest().test()
            nonisolated(unsafe) let switcher = outer
            outer.send(old.eraseToAnyPublisher())
            let ended = onThreads(2) { thread in
                if thread == 0 {
                    (1...200).forEach(old.send)
                } else {
                    switcher.send(Just(0).eraseToAnyPublisher())
                }
            }
            #expect(ended)
            #expect(subscriber.values.last == 0)
        }
    }
}
