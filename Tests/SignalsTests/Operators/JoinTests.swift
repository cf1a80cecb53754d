import SignalsTesting
import Testing

struct JoinTests {
    let left = PassthroughSubject<Int, Fault>()
    let right = PassthroughSubject<Int, Fault>()

    @Test func combineLatestWaitsForBothAndFinishesWithBoth() {
        let subscriber = left.combineLatest(right) { $0 * 10 + $1 }.test()
        [1, 2].forEach(left.send)
        right.send(3)
        left.send(completion: .finished)
        right.send(4)
        #expect(subscriber.values == [23, 24])
        #expect(subscriber.completion == nil)
        right.send(completion: .finished)
        #expect(subscriber.completion == .finished)
    }

    @Test func joiningASubjectWithAMappingOfItselfHasOneOrder() {
        let subscriber = left.combineLatest(left.map { $0 * 10 }) { [$0, $1] }.test()
        [1, 2].forEach(left.send)
        #expect(subscriber.values == [[1, 10], [2, 10], [2, 20]])
    }

    @Test(arguments: [false, true])
    func joinedSubjectsAreFreed(afterCancel: Bool) {
        weak var first: PassthroughSubject<Int, Never>?
        weak var second: PassthroughSubject<Int, Never>?
        var subscriber: TestSubscriber<(Int, Int), Never>?
        do {
            let subjects = [PassthroughSubject<Int, Never>(), PassthroughSubject()]
            (first, second) = (subjects[0], subjects[1])
            subscriber = subjects[0].combineLatest(subjects[1]).test()
            for subject in subjects {
                if afterCancel { subscriber?.cancel() } else { subject.send(completion: .finished) }
            }
        }
        #expect(first == nil && second == nil && subscriber != nil)
    }

    @Test func flatMapRunsAtMostItsLimit() {
        let subscriber = Publishers.Sequence(sequence: [left, right]).flatMap(maxPublishers: .max(1)) { $0 }
            .test()
        right.send(1)
        left.send(2)
        left.send(completion: .finished)
        right.send(3)
        right.send(completion: .failure(Fault()))
        #expect(subscriber.values == [2, 3])
        #expect(subscriber.completion == .failure(Fault()))
    }

    @Test func anInnerPublisherThatSendsAfterItsEndIsNotTakenForTheNext() {
        final class Sloppy: Publisher {
            typealias Output = Int
            typealias Failure = Fault
            var subscriber: AnySubscriber<Int, Fault>?

            func receive(subscriber: some Subscriber<Int, Fault>) {
                self.subscriber = AnySubscriber(subscriber)
                subscriber.receive(subscription: Subscriptions.empty)
                subscriber.receive(completion: .finished)
            }
        }
        let sloppy = Sloppy()
        let inners = [sloppy.eraseToAnyPublisher(), right.eraseToAnyPublisher()]
        let subscriber = left.flatMap { inners[$0] }.test()
        [0, 1].forEach(left.send)
        _ = sloppy.subscriber?.receive(7)
        right.send(8)
        #expect(subscriber.values == [8])
    }

    @Test func switchToLatestDropsTheOldPublisherAndOutlivesItsUpstream() {
        let outer = PassthroughSubject<PassthroughSubject<Int, Fault>, Fault>()
        let subscriber = outer.switchToLatest().test()
        outer.send(left)
        left.send(1)
        outer.send(right)
        outer.send(completion: .finished)
        left.send(2)
        right.send(3)
        #expect(subscriber.completion == nil)
        right.send(completion: .finished)
        #expect(subscriber.values == [1, 3])
        #expect(subscriber.completion == .finished)
    }
}

extension JoinTests {
    @Test func zipFinishesWhenAFinishedSideRunsOut() {
        let subscriber = left.zip(right, +).test()
        [1, 2].forEach(left.send)
        left.send(completion: .finished)
        right.send(10)
        #expect(subscriber.completion == nil)
        right.send(20)
        #expect(subscriber.values == [11, 22])
        #expect(subscriber.completion == .finished)
    }

    @Test func withLatestFromSendsOnlyForItsOwnUpstream() {
        let subscriber = left.withLatestFrom(right).test()
        left.send(1)
        [10, 20].forEach(right.send)
        right.send(completion: .finished)
        left.send(2)
        #expect(subscriber.values == [20])
    }

    @Test func anotherPublisherOpensOrClosesTheFlow() {
        let (before, after) = (
            left.prefix(untilOutputFrom: right).test(), left.drop(untilOutputFrom: right).test()
        )
        left.send(1)
        right.send(0)
        left.send(2)
        #expect([before.values, after.values] == [[1], [2]])
        #expect([before.completion, after.completion] == [.finished, nil])
    }
}
