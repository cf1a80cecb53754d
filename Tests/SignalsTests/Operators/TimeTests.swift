import SignalsTesting
import TestSupport
import Testing

struct TimeTests {
    let clock = VirtualScheduler()
    let subject = PassthroughSubject<Int, Fault>()

    /// Sends each value at its time, in milliseconds.
    func send(_ values: KeyValuePairs<Int, Int>) {
        for (time, value) in values {
            clock.advance(to: Instant(.milliseconds(time)))
            subject.send(value)
        }
    }

    @Test func debounceWaitsForAPause() {
        let subscriber = subject.debounce(for: .milliseconds(100), scheduler: clock).test(clock: clock)
        send([0: 1, 99: 2, 300: 3])
        clock.advance(by: 1)
        #expect(subscriber.values == [2, 3])
        #expect(subscriber.times == [.milliseconds(199), .milliseconds(400)])
    }

    @Test(arguments: [Subscribers.Completion.finished, .failure(Fault())])
    func debounceDeliversWhatItHoldsBeforeCompleting(_ completion: Subscribers.Completion<Fault>) {
        let subscriber = subject.debounce(for: 1, scheduler: clock).test()
        subject.send(1)
        subject.send(completion: completion)
        clock.advance()
        #expect(subscriber.values == [1])
        #expect(subscriber.completion == completion)
    }

    @Test func cancellingDebounceRemovesItsTimer() {
        let subscriber = subject.debounce(for: 1, scheduler: clock).test()
        subject.send(1)
        subscriber.cancel()
        #expect(clock.nextDate == nil)
    }

    @Test func debounceWorksOnARealQueue() {
        let done = DispatchSemaphore(value: 0)
        let subscriber = subject.debounce(for: .milliseconds(1), scheduler: DispatchQueue(label: "test")).test
        { _ in
            done.signal()
            return .none
        }
        subject.send(1)
        #expect(done.isSignalled())
        #expect(subscriber.values == [1])
    }

    @Test func receiveOnWaitsForItsScheduler() {
        let subscriber = subject.receive(on: clock).test()
        subject.send(1)
        #expect(subscriber.values == [])
        clock.advance()
        #expect(subscriber.values == [1])
    }

    @Test func virtualTimeRunsWorkInOrderOfTimeThenOfArrival() {
        var order: [String] = []
        clock.schedule(after: Instant(2)) { order.append("late") }
        let repeating = clock.schedule(after: Instant(1), interval: 1) { order.append("tick") }
        clock.schedule { order.append("now") }
        clock.advance(by: 2)
        repeating.cancel()
        clock.advance(by: 2)
        #expect(order == ["now", "tick", "late", "tick"])
        #expect(clock.now == Instant(4))
    }
}

extension TimeTests {
    @Test(arguments: [(true, [1, 3, 4]), (false, [1, 2, 4])])
    func throttleSendsOneValueInEachInterval(latest: Bool, expected: [Int]) {
        let subscriber = subject.throttle(for: .milliseconds(100), scheduler: clock, latest: latest).test(
            clock: clock)
        send([0: 1, 10: 2, 20: 3, 500: 4])
        clock.advance(by: 1)
        #expect(subscriber.values == expected)
        #expect(subscriber.times == [0, 0.1, 0.5])
    }

    @Test(arguments: [true, false]) func throttleDeliversWhatItHolds(finishes: Bool) {
        let subscriber = subject.throttle(for: .milliseconds(100), scheduler: clock, latest: true).test()
        send([0: 1, 10: 2])
        if finishes { subject.send(completion: .finished) }
        clock.advance(by: 1)
        #expect(subscriber.values == [1, 2])
    }

    @Test func delayShiftsValuesAndTheCompletion() {
        let subscriber = subject.delay(for: 1, scheduler: clock).test(clock: clock)
        send([0: 1, 10: 2])
        clock.advance(by: 0.1)
        subject.send(completion: .failure(Fault()))
        clock.advance(by: 5)
        #expect(subscriber.times == [1, 1.01])
        #expect(subscriber.completionTime == 1.11)
    }

    @Test func timeoutCountsFromTheLastValue() {
        let failing = subject.timeout(1, scheduler: clock) { Fault() }.test(clock: clock)
        let finishing = subject.timeout(1, scheduler: clock).test()
        send([999: 1])
        clock.advance(by: 5)
        #expect(failing.values == [1])
        #expect(failing.completionTime == 1.999)
        #expect([failing.completion, finishing.completion] == [.failure(Fault()), .finished])
    }

    @Test func measureIntervalSendsTheGaps() {
        let subscriber = subject.measureInterval(using: clock).test()
        send([10: 1, 250: 2])
        #expect(subscriber.values == [0.01, 0.24])
    }

    @Test func collectByTimeSkipsEmptyPeriods() {
        let byTime = subject.collect(.byTime(clock, 1)).test(clock: clock)
        let orCount = subject.collect(.byTimeOrCount(clock, 1, 2)).test(clock: clock)
        send([0: 1, 10: 2, 20: 3, 2500: 4])
        subject.send(completion: .finished)
        clock.advance()
        #expect(byTime.values == [[1, 2, 3], [4]])
        #expect(orCount.values == [[1, 2], [3], [4]])
        #expect(orCount.times == [0.01, 1, 2.5])
    }

    @Test func subscribeOnStartsOnItsSchedulerAndStopsAnEndlessSource() {
        let subscriber = (1...).publisher.subscribe(on: clock).prefix(2).test()
        #expect(subscriber.values == [])
        clock.advance()
        #expect(subscriber.values == [1, 2])
    }

    @Test func aTimerStartsOnDemandAndDropsUnwantedTicks() {
        let subscriber = AnyScheduler(clock).timer(every: 1).map(\.elapsed).test(demand: .none)
        #expect(clock.nextDate == nil)
        for _ in 0..<2 {
            subscriber.request(.max(1))
            clock.advance(by: 3)
        }
        #expect(subscriber.values == [1, 4])
    }
}
