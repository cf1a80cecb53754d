import SignalsTesting
import TestSupport

struct Fault: Error, Equatable {}

typealias Numbers = AnyPublisher<Int, Fault>

/// What an operator under test is built from: sources that honour demand and keep count, and a clock.
final class Rig: Sendable {
    private final class Token: Sendable {
        let count: Shared<Int>

        init(_ count: Shared<Int>) {
            self.count = count
            count.update { $0 += 1 }
        }

        deinit { count.update { $0 -= 1 } }
    }

    let clock = VirtualScheduler()
    /// How many values the sources have made.
    let work = Shared(0)
    /// How many closures, of sources and of subscribers, have yet to be freed.
    let liveClosures = Shared(0)
    private let length: Int
    private let fails: Bool

    init(length: Int = 6, fails: Bool = false) {
        self.length = length
        self.fails = fails
    }

    /// 1, 2, 3 and so on, then a finish or a failure.
    var source: Numbers {
        fails ? steadySource.append(Fail(error: Fault())).eraseToAnyPublisher() : steadySource
    }

    /// The same, and it never fails.
    var steadySource: Numbers {
        let token = Token(liveClosures)
        let numbers = Publishers.Sequence<_, Fault>(sequence: 1...length).map { [work] number in
            withExtendedLifetime(token) { work.update { $0 += 1 } }
            return number
        }
        return numbers.eraseToAnyPublisher()
    }

    /// A publisher that stays silent.
    var silence: Numbers { PassthroughSubject().eraseToAnyPublisher() }

    func just(_ number: Int) -> Numbers {
        Publishers.Sequence(sequence: [number]).eraseToAnyPublisher()
    }

    func settle() {
        clock.advance(by: .seconds(100))
    }

    /// Subscribes to a specimen through a closure whose release is counted, and lets time pass.
    func run(
        _ specimen: Specimen, demand: Subscribers.Demand,
        onValue: @escaping (TestSubscriber<Void, any Error>, _ count: Int) -> Subscribers.Demand = { _, _ in
            .none
        }
    ) -> Run {
        let (token, seen) = (Token(liveClosures), Shared<[String]>([]))
        weak var current: TestSubscriber<Void, any Error>?
        let subscriber = TestSubscriber<Void, any Error>(demand: demand) {
            current.map { onValue($0, seen.update { $0.count }) } ?? .none
        }
        current = subscriber
        specimen.build(self).map { value in withExtendedLifetime(token) { seen.update { $0.append(value) } } }
            .subscribe(subscriber)
        settle()
        return Run(subscriber: subscriber, seen: seen)
    }

    struct Run {
        let subscriber: TestSubscriber<Void, any Error>
        let seen: Shared<[String]>

        var values: [String] { seen.value }
        var ending: String? { subscriber.completion.map { "\($0)" } }
    }
}
