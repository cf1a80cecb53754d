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
