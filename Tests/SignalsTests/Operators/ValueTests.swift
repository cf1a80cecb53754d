import Foundation
import SignalsTesting
import Testing

/// The values of a publisher, and then `|` for a finish or `!` for a failure.
func played(_ publisher: some Publisher) -> String {
    let subscriber = publisher.test()
    let ending = subscriber.completion.map { if case .finished = $0 { "|" } else { "!" } }
    return (subscriber.values.map { "\($0)" } + [ending].compactMap { $0 }).joined(separator: " ")
}

struct ValueTests {
    let numbers = (1...6).publisher
    let none = Empty<Int, Never>()
    let failing = Record(output: [1, 2], completion: .failure(Fault()))

    @Test func sources() {
        #expect(played(Just(1)) == "1 |")
        #expect(played(none) == "|")
        #expect(played(Empty<Int, Never>(completeImmediately: false)) == "")
        #expect(played(Fail<Int, Fault>(error: Fault())) == "!")
        #expect(played(failing) == "1 2 !")
        #expect(played(Record<Int, Never> { $0.receive(7) }) == "7 |")
        #expect(played(Int?.none.publisher) == "|")
        #expect(played(Int?.some(1).publisher) == "1 |")
        #expect(played(Result<Int, Fault>.failure(Fault()).publisher) == "!")
        var count = 0
        let counting = Deferred {
            count += 1
            return Just(count)
        }
        #expect([played(counting), played(counting)] == ["1 |", "2 |"])
    }

    @Test func transforms() {
        #expect(played(numbers.map { $0 * 2 }) == "2 4 6 8 10 12 |")
        #expect(played(Just("ab").map(\.count, \.isEmpty, \.description)) == #"(2, false, "ab") |"#)
        #expect(played(numbers.tryMap(failingAtFive)) == "1 2 3 4 !")
        #expect(played(["1", "x"].publisher.compactMap { Int($0) }) == "1 |")
        #expect(played(numbers.tryCompactMap { try failingAtFive($0) > 2 ? $0 : nil }) == "3 4 !")
        #expect(played(numbers.filter { $0 % 3 == 0 }) == "3 6 |")
        #expect(played(numbers.tryFilter { try failingAtFive($0) % 2 == 0 }) == "2 4 !")
        #expect(played(numbers.scan(0, +)) == "1 3 6 10 15 21 |")
        #expect(played(numbers.tryScan(0) { try $0 + failingAtFive($1) }) == "1 3 6 10 !")
        #expect(played([1, 1, 2, 1].publisher.removeDuplicates()) == "1 2 1 |")
        #expect(played(numbers.tryRemoveDuplicates { try failingAtFive($1) - $0 < 2 }) == "1 3 !")
        #expect(played([1, nil].publisher.replaceNil(with: 0).map { (number: Int) in number }) == "1 0 |")
        #expect(
            [played(none.replaceEmpty(with: 0)), played(Just(1).replaceEmpty(with: 0))] == ["0 |", "1 |"])
    }

    @Test func coding() {
        let lists = Just([1, 2])
        #expect(
            played(
                lists.encode(encoder: PropertyListEncoder()).decode(
                    type: [Int].self, decoder: PropertyListDecoder())) == "[1, 2] |")
        #expect(
            played(lists.encode(encoder: JSONEncoder()).decode(type: String.self, decoder: JSONDecoder()))
                == "!")
    }

    @Test func reductions() {
        #expect(
            [played(numbers.reduce(0, +)), played(none.reduce(0, +)), played(failing.reduce(0, +))] == [
                "21 |", "0 |", "!",
            ])
        #expect(played(numbers.tryReduce(0) { try $0 + failingAtFive($1) }) == "!")
        #expect([played(numbers.collect()), played(none.collect())] == ["[1, 2, 3, 4, 5, 6] |", "[] |"])
        #expect([played(numbers.collect(4)), played(failing.collect(4))] == ["[1, 2, 3, 4] [5, 6] |", "!"])
        #expect(played(numbers.count()) == "6 |")
        #expect([played(numbers.min()), played(numbers.max()), played(none.max())] == ["1 |", "6 |", "|"])
        #expect(
            [played(numbers.min { $0 / 4 < $1 / 4 }), played(numbers.max { $0 / 4 < $1 / 4 })] == [
                "1 |", "4 |",
            ])
        #expect(
            [played(numbers.tryMin(by: <)), played(numbers.tryMax { try $0 < failingAtFive($1) })] == [
                "1 |", "!",
            ])
        #expect(
            [played((1...).publisher.contains(3)), played(numbers.contains(9))] == ["true |", "false |"])
        #expect(played(numbers.tryContains { try failingAtFive($0) > 5 }) == "!")
        #expect(
            [played((1...).publisher.allSatisfy { $0 < 3 }), played(none.allSatisfy { $0 < 3 })] == [
                "false |", "true |",
            ])
        #expect(played(numbers.tryAllSatisfy { try failingAtFive($0) < 3 }) == "false |")
        #expect(played(failing.ignoreOutput()) == "!")
    }

    @Test func selections() {
        #expect([played((1...).publisher.first()), played(none.first())] == ["1 |", "|"])
        #expect(
            [played(numbers.first { $0 > 2 }), played(numbers.tryFirst { try failingAtFive($0) > 5 })] == [
                "3 |", "!",
            ])
        #expect(
            [played(numbers.last()), played(numbers.last { $0 < 3 }), played(numbers.tryLast { $0 < 3 })] == [
                "6 |", "2 |", "2 |",
            ])
        #expect([played(numbers.output(at: 1)), played(numbers.output(in: 4...))] == ["2 |", "5 6 |"])
        #expect([played(numbers.prefix(2)), played(numbers.prefix(0))] == ["1 2 |", "|"])
        #expect(
            [played(numbers.prefix { $0 < 3 }), played(numbers.tryPrefix { try failingAtFive($0) > 0 })] == [
                "1 2 |", "1 2 3 4 !",
            ])
        #expect(
            [played(numbers.dropFirst(4)), played([1, 2, 1].publisher.drop { $0 < 2 })] == ["5 6 |", "2 1 |"])
        #expect(played(numbers.tryDrop { try failingAtFive($0) < 4 }) == "4 5 6 |")
        #expect(played(Just(3).prepend(1, 2).append(4...5).append(Just(6))) == "1 2 3 4 5 6 |")
        #expect(played(failing.append(3)) == "1 2 !")
    }

    @Test func errors() {
        #expect(played(failing.catch { _ in Just(0) }) == "1 2 0 |")
        #expect(played(failing.tryCatch { error -> Just<Int> in throw error }) == "1 2 !")
        #expect(played(failing.replaceError(with: 0)) == "1 2 0 |")
        #expect(played(failing.retry(1)) == "1 2 1 2 !")
        #expect(played(Fail<Int, Fault>(error: Fault()).retry(50_000)) == "!")
        #expect(failing.mapError { _ in URLError(.badURL) }.test().completion == .failure(URLError(.badURL)))
    }

    @Test func joins() {
        #expect(played(numbers.zip([10, 20].publisher, +)) == "11 22 |")
        #expect(played(numbers.zip(Just(2), Just(3))) == "(1, 2, 3) |")
        #expect(played(numbers.zip(Just(2), Just(3), Just(4))) == "(1, 2, 3, 4) |")
        #expect(
            played(Just(1).combineLatest(Just(2), Just(3), [4, 5].publisher)) == "(1, 2, 3, 4) (1, 2, 3, 5) |"
        )
        #expect(played(Just(1).merge(with: [2, 3].publisher, none, Just(4), Just(5))) == "1 2 3 4 5 |")
        #expect(played(Publishers.MergeMany([Just<Int>]())) == "|")
        #expect(
            [played(failing.flatMap { Just($0) }), played(Just(1).flatMap { _ in failing })] == [
                "1 2 !", "1 2 !",
            ])
        #expect(
            [played(failing.map { Just($0) }.switchToLatest()), played(Just(failing).switchToLatest())] == [
                "1 2 !", "1 2 !",
            ])
    }

    @Test func theDemandPassedUpstream() {
        func requests<P: Publisher>(_ build: (AnyPublisher<Int, Never>) -> P) -> [Subscribers.Demand] {
            var requests: [Subscribers.Demand] = []
            let source = PassthroughSubject<Int, Never>().handleEvents(receiveRequest: { requests.append($0) }
            )
            let subscriber = build(source.eraseToAnyPublisher()).test(demand: .max(2))
            defer { subscriber.cancel() }
            return requests
        }
        #expect(requests { $0.map { $0 } } == [.max(2)])
        #expect(requests { $0.zip(numbers) } == [.max(2)])
        #expect(requests { $0.collect(3) } == [.max(6)])
        #expect(requests { $0.reduce(0, +) } == [.unlimited])
        #expect(requests { $0.first() } == [.unlimited])
        #expect(requests { $0.flatMap(maxPublishers: .max(3)) { Just($0) } } == [.max(3)])
        #expect(requests { $0.buffer(size: 5, prefetch: .keepFull, whenFull: .dropOldest) } == [.max(5)])
    }

    @Test func assertNoFailureAndBreakpointStopTheProcess() async {
        await #expect(processExitsWith: .failure) {
            _ = Fail<Int, Fault>(error: Fault()).assertNoFailure().test()
        }
        await #expect(processExitsWith: .signal(SIGTRAP)) {
            var signals = sigset_t()
            pthread_sigmask(SIG_SETMASK, &signals, nil)
            _ = Fail<Int, Fault>(error: Fault()).breakpointOnError().test()
        }
    }
}
