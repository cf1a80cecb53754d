import Foundation
import Signals
import SignalsTesting
import Testing

/// Small things that code written for Combine relies on.
struct PortedCodeTests {
    private struct Oops: Error, Codable, Equatable {
        var code = 7
    }

    private final class Model: ObservableObject {
        @Published var count = 0
    }

    @Test func aSubjectAsksItsUpstreamAtTheFirstDemand() {
        let subject = PassthroughSubject<Int, Never>()
        let feeding = [1, 2, 3].publisher.subscribe(subject)
        let subscriber = subject.test(demand: .none)
        #expect(subscriber.completion == nil)
        subscriber.request(.unlimited)
        #expect(subscriber.values == [1, 2, 3])
        #expect(subscriber.completion == .finished)
        feeding.cancel()
    }

    @Test func aConnectionWaitsForTheFirstSubscriber() {
        let numbers = [1, 2, 3].publisher.makeConnectable()
        let connection = numbers.connect()
        #expect(numbers.test().values == [1, 2, 3])
        connection.cancel()
    }

    @Test func aFedSubjectLivesOnlyWhileItIsHeldOrWatched() {
        let (source, cancels) = (PassthroughSubject<Int, Never>(), CurrentValueSubject<Int, Never>(0))
        var subject: PassthroughSubject<Int, Never>? = PassthroughSubject()
        let isFreed = { [weak subject] in subject == nil }
        let feeding = subject.map(source.handleEvents(receiveCancel: { cancels.value += 1 }).subscribe)
        let subscriber = subject?.test()
        subject = nil
        source.send(1)
        #expect(subscriber?.values == [1])
        subscriber?.cancel()
        #expect(isFreed())
        #expect(cancels.value == 1)
        feeding?.cancel()
    }

    @Test func noChangeOfAnObjectIsLostForLackOfDemand() {
        let (model, clock) = (Model(), VirtualScheduler())
        let saves = model.objectWillChange
            .flatMap(maxPublishers: .max(1)) { Just(1).delay(for: 1, scheduler: clock) }.test()
        for count in 1...3 { model.count = count }
        clock.advance(by: 3)
        #expect(saves.values.count == 3)
    }

    @Test func onlyTheSetterChangesAValueAfterCompletion() {
        let subject = CurrentValueSubject<Int, Never>(0)
        subject.send(completion: .finished)
        subject.send(1)
        #expect(subject.value == 0)
        subject.value = 42
        #expect(subject.value == 42)
        #expect(subject.test().values == [])
    }

    @Test func anAwaitedFailureCanBeCaughtByItsType() async throws {
        var caught: Oops?
        do {
            _ = try await Fail<Int, Oops>(error: Oops()).values.first { _ in true }
        } catch let error as Oops {
            caught = error
        }
        #expect(caught == Oops())
    }

    @Test func aFutureCanBeAwaited() async {
        let late = Future<Int, Never> { promise in DispatchQueue.global().async { promise(.success(1)) } }
        #expect(await late.value == 1)
        await #expect(throws: Oops()) { try await Future<Int, Oops> { $0(.failure(Oops())) }.value }
    }

    @Test func completionsAndDemandsUseCombinesJSON() throws {
        try check(Subscribers.Completion<Oops>.finished, is: #"{"success":true}"#)
        try check(Subscribers.Completion.failure(Oops()), is: #"{"error":{"code":7},"success":false}"#)
        try check([Subscribers.Demand.max(3), .unlimited], is: "[3,9223372036854775808]")
    }

    @Test func aFailedRecordUsesCombinesJSON() throws {
        let json = #"{"recording":{"completion":{"error":{"code":7},"success":false},"output":[1]}}"#
        let record = try JSONDecoder().decode(Record<Int, Oops>.self, from: Data(json.utf8))
        #expect(record.test().completion == .failure(Oops()))
        #expect(try encoded(record) == json)
    }

    @Test func aStrideCanBeMadeOfADispatchInterval() {
        #expect(DispatchQueue.SchedulerTimeType.Stride(.milliseconds(300)) == 0.3)
        #expect(TimeSpan(Duration.milliseconds(300)) == 0.3)
    }

    @Test func wideMergesHaveTheirOwnTypes() {
        let five: Publishers.Merge5 = Just(1).merge(with: Just(2), Just(3), Just(4), Just(5))
        let six: Publishers.Merge6 = five.merge(with: Just(6), Just(7), Just(8), Just(9), Just(10))
        let none = Empty<Int, Never>()
        let seven: Publishers.Merge7 = six.merge(with: none, none, none, none, none, Just(11))
        let eight: Publishers.Merge8 = seven.merge(with: none, none, none, none, none, none, Just(12))
        #expect(eight.test().values == Array(1...12))
    }

    @Test func operatorsOnJustReturnPlainPublishers() {
        let mapped: Just<Int> = Just(1).map { $0 + 1 }
        let failable: Result<Int, Oops>.Publisher = Just(1).setFailureType(to: Oops.self)
        #expect(mapped.output == 2)
        #expect(failable.result == .success(1))
        #expect(Just(1).filter { $0 > 1 }.output == nil)
        #expect(Just("7").compactMap { Int($0) }.output == 7)
        #expect(throws: Oops()) { try Just(1).tryMap { _ -> Int in throw Oops() }.result.get() }
    }

    @Test func anAppsOwnOperatorsAreChosen() {
        #expect(Just(1).withLatestFrom(Just(2)).test().values == [])
        #expect(Just(1).share(replay: 1).test().values == [])
    }

    private func check<Value: Codable & Equatable>(_ value: Value, is json: String) throws {
        #expect(try encoded(value) == json)
        #expect(try JSONDecoder().decode(Value.self, from: Data(json.utf8)) == value)
    }

    private func encoded(_ value: some Encodable) throws -> String {
        let encoder = JSONEncoder()
        encoder.outputFormatting = .sortedKeys
        return String(decoding: try encoder.encode(value), as: UTF8.self)
    }
}

/// An app's own versions, which send nothing so that they can be told from the library's.
extension Publisher {
    fileprivate func withLatestFrom<P: Publisher>(_ other: P) -> AnyPublisher<P.Output, Failure>
    where P.Failure == Failure {
        Empty().eraseToAnyPublisher()
    }

    fileprivate func share(replay count: Int) -> Empty<Output, Failure> { Empty() }
}
