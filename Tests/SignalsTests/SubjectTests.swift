import SignalsTesting
import TestSupport
import Testing

struct SubjectTests {
    private final class Model {
        @Published var number = 0
    }

    @Test func aSendMadeDuringDeliveryFollowsIt() {
        let subject = CurrentValueSubject<Int, Never>(0)
        let first = subject.test { value in
            if value == 1 { subject.send(2) }
            return .none
        }
        let second = subject.test()
        subject.send(1)
        #expect(first.values == [0, 1, 2])
        #expect(second.values == [0, 1, 2])
        #expect(subject.value == 2)
    }

    @Test func aLongChainOfSendsDoesNotGrowTheStack() {
        let subject = PassthroughSubject<Int, Never>()
        let subscriber = subject.test { value in
            if value < 100_000 { subject.send(value + 1) }
            return .none
        }
        subject.send(1)
        #expect(subscriber.values.count == 100_000)
    }

    @Test func passthroughDropsWhatIsNotAskedFor() {
        let subject = PassthroughSubject<Int, Fault>()
        let subscriber = subject.test(demand: .max(1))
        [1, 2].forEach(subject.send)
        subscriber.request(.max(1))
        subject.send(3)
        subject.send(completion: .failure(Fault()))
        #expect(subscriber.values == [1, 3])
        #expect(subscriber.completion == .failure(Fault()))
        #expect(subject.test().completion == .failure(Fault()))
    }

    @Test func currentValueLetsASlowSubscriberCatchUp() {
        let subject = CurrentValueSubject<Int, Never>(0)
        let subscriber = subject.test(demand: .max(1))
        [1, 2].forEach(subject.send)
        subscriber.request(.max(5))
        #expect(subscriber.values == [0, 2])
    }

    @Test func publishedSpeaksBeforeThePropertyChanges() {
        let model = Model()
        var held: [Int] = []
        let subscriber = model.$number.test { _ in
            held.append(model.number)
            return .none
        }
        model.number = 1
        #expect(subscriber.values == [0, 1])
        #expect(held == [0, 0])
    }

    @Test func subscribingToPublishedInsideItsNotificationGivesTheNewValue() {
        let model = Model()
        var late: TestSubscriber<Int, Never>?
        let early = model.$number.sink { if $0 == 1 { late = model.$number.test() } }
        model.number = 1
        #expect(late?.values == [1])
        early.cancel()
    }

    @Test func aDeinitThatACancelSetsOffMaySend() {
        final class Farewell {
            let subject: PassthroughSubject<Int, Never>
            init(_ subject: PassthroughSubject<Int, Never>) { self.subject = subject }
            deinit { subject.send(9) }
        }
        let subject = PassthroughSubject<Int, Never>()
        let witness = subject.test()
        subject.sink { [farewell = Farewell(subject)] _ in withExtendedLifetime(farewell) {} }.cancel()
        #expect(witness.values == [9])
    }

    @Test func aDeinitThatACancelSetsOffMayWaitForASender() {
        final class Farewell: Sendable {
            let subject = PassthroughSubject<Int, Never>()
            deinit {
                let sent = DispatchSemaphore(value: 0)
                DispatchQueue(label: "sender").async { [subject] in
                    subject.send(9)
                    sent.signal()
                }
                #expect(sent.wait(timeout: .now() + 20) == .success)
            }
        }
        let subscribe = { (farewell: Farewell) in
            farewell.subject.sink { @Sendable _ in withExtendedLifetime(farewell) {} }
        }
        let subscription = subscribe(Farewell())
        subscription.cancel()
    }

    @Test func assignWritesAPropertyAndAPublishedOne() {
        let (source, plain, published) = (PassthroughSubject<Int, Never>(), Model(), Model())
        let binding = source.assign(to: \.number, on: plain)
        source.assign(to: &published.$number)
        source.send(1)
        binding.cancel()
        source.send(2)
        #expect(plain.number == 1)
        #expect(published.number == 2)
    }

    @Test func assignRunsObserversAndFollowsAnyPath() {
        final class Gauge {
            var history: [Int] = []
            var level = 0 {
                didSet { history.append(level) }
            }
            var marks = [0, 0]
        }
        let (source, gauge) = (PassthroughSubject<Int, Never>(), Gauge())
        let bindings = [source.assign(to: \.level, on: gauge), source.assign(to: \.marks[1], on: gauge)]
        [4, 5].forEach(source.send)
        #expect(gauge.history == [4, 5])
        #expect(gauge.marks == [0, 5])
        withExtendedLifetime(bindings) {}
    }

    @Test func aSubjectLivesUntilItsLastSubscriberLeaves() {
        var subject: PassthroughSubject<Int, Never>? = PassthroughSubject()
        let isFreed = { [weak subject] in subject == nil }
        let (first, second) = (subject?.test(), subject?.eraseToAnyPublisher().test())
        subject = nil
        first?.cancel()
        #expect(!isFreed())
        second?.cancel()
        #expect(isFreed())
    }

    @Test func aFutureGivesItsFirstResultToEarlyAndLateSubscribers() {
        var promise: Future<Int, Never>.Promise?
        let future = Future { promise = $0 }
        let early = future.test()
        promise?(.success(1))
        promise?(.success(2))
        #expect(early.values == [1])
        #expect(future.test().values == [1])
    }

    @Test func aMainActorClosureReachedOffTheMainActorTraps() async {
        await #expect(processExitsWith: .signal(4)) {
            let subject = PassthroughSubject<Int, Never>()
            let watching = await MainActor.run { subject.sink { _ in } }
            _ = onThreads(1) { _ in subject.send(1) }
            watching.cancel()
        }
    }
}
