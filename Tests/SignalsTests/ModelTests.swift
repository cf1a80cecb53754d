import SignalsTesting
import TestSupport
import Testing

/// Random pipelines under random demand, against the same operations on arrays.
struct ModelTests {
    private struct Outcome: Equatable {
        var values: [Int]
        var fails = false

        func then(_ change: ([Int]) -> [Int]) -> Outcome { Outcome(values: change(values), fails: fails) }
        func summed(_ summary: ([Int]) -> [Int]) -> Outcome {
            fails ? Outcome(values: [], fails: true) : then(summary)
        }
    }

    private typealias Operation = (apply: (Numbers) -> any Publisher<Int, Fault>, model: (Outcome) -> Outcome)

    private func operations(_ n: Int, on clock: VirtualScheduler) -> [Operation] {
        [
            ({ $0.map { $0 &* 3 % 17 } }, { $0.then { $0.map { $0 &* 3 % 17 } } }),
            ({ $0.filter { $0 % n != 0 } }, { $0.then { $0.filter { $0 % n != 0 } } }),
            ({ $0.scan(0, &+) }, { $0.then { all in all.indices.map { all[...$0].reduce(0, &+) } } }),
            (
                { $0.removeDuplicates() },
                { $0.then { $0.reduce(into: []) { if $0.last != $1 { $0.append($1) } } } }
            ),
            ({ $0.dropFirst(n) }, { $0.then { Array($0.dropFirst(n)) } }),
            ({ $0.drop { $0 < n } }, { $0.then { Array($0.drop { $0 < n }) } }),
            (
                { $0.prefix(n) },
                { Outcome(values: Array($0.values.prefix(n)), fails: $0.fails && $0.values.count < n) }
            ),
            ({ $0.prepend(n, n) }, { $0.then { [n, n] + $0 } }),
            ({ $0.append(n) }, { $0.fails ? $0 : $0.then { $0 + [n] } }),
            ({ $0.replaceEmpty(with: n) }, { $0.fails ? $0 : $0.then { $0.isEmpty ? [n] : $0 } }),
            (
                { $0.replaceError(with: n).setFailureType(to: Fault.self) },
                { Outcome(values: $0.values + ($0.fails ? [n] : [])) }
            ),
            ({ $0.retry(1) }, { $0.fails ? $0.then { $0 + $0 } : $0 }),
            ({ $0.reduce(0, &+) }, { $0.summed { [$0.reduce(0, &+)] } }),
            ({ $0.max() }, { $0.summed { $0.max().map { [$0] } ?? [] } }),
            (
                { $0.collect(n).map(\.count) },
                { outcome in outcome.then { all in Self.batchSizes(all.count, n, isWhole: outcome.fails) } }
            ),
            ({ $0.flatMap(maxPublishers: .max(1)) { Just($0 &+ 1) } }, { $0.then { $0.map { $0 &+ 1 } } }),
            ({ $0.merge(with: Empty()) }, { $0 }),
            ({ $0.buffer(size: n, prefetch: .keepFull, whenFull: .dropNewest) }, { $0 }),
            ({ $0.receive(on: clock) }, { $0 }),
            ({ $0.subscribe(on: clock) }, { $0 }),
            ({ $0.delay(for: 1, scheduler: clock) }, { $0 }),
        ]
    }

    private static func batchSizes(_ total: Int, _ size: Int, isWhole: Bool) -> [Int] {
        Array(repeating: size, count: total / size) + (isWhole || total % size == 0 ? [] : [total % size])
    }

    @Test(arguments: 0..<20) func pipelinesAgreeWithArrays(batch: Int) {
        for seed in batch * 100..<(batch + 1) * 100 {
            var random = SeededRandom(seed: seed)
            let clock = VirtualScheduler()
            var expected = Outcome(
                values: (0..<random.number(0...12)).map { _ in random.number(0...5) }, fails: seed % 3 == 0)
            var pipeline = Record(
                output: expected.values, completion: expected.fails ? .failure(Fault()) : .finished
            ).eraseToAnyPublisher()
            var chosen: [Int] = []
            for _ in 0..<random.number(1...6) {
                let choices = operations(random.number(1...4), on: clock)
                let index = random.number(0...choices.count - 1)
                pipeline = choices[index].apply(pipeline).eraseToAnyPublisher()
                expected = choices[index].model(expected)
                chosen.append(index)
            }

            let subscriber = pipeline.test(demand: .max(random.number(0...2))) { _ in
                .max(random.number(0...3) / 2)
            }
            for _ in 0..<2000 where subscriber.completion == nil {
                subscriber.request(random.number(0...30) == 0 ? .unlimited : .max(random.number(0...2)))
                clock.advance(by: .seconds(random.number(0...2)))
            }
            #expect(subscriber.values == expected.values, "seed \(seed), operations \(chosen)")
            #expect(
                subscriber.completion == (expected.fails ? .failure(Fault()) : .finished),
                "seed \(seed), operations \(chosen)")
            #expect(subscriber.violations == [], "seed \(seed)")
        }
    }
}
