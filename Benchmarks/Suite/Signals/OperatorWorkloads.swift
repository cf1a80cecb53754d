import Glibc
import Signals

/// What one value costs through each operator.
struct OperatorWorkloads<Value: Payload> {
    typealias Source = PassthroughSubject<Value, Never>

    private final class Model: ObservableObject {
        @Published var published = Value(0)
        var plain = Value(0)
    }

    private let values = (0..<16).map(Value.init)
    private(set) var costs: [(name: String, cost: Cost)] = []

    init() {
        timeTransforms()
        timeReductions()
        timeJoins()
        timeQueues()
        timeProperties()
    }

    private mutating func timeTransforms() {
        let (one, never) = (values[1], Source())
        time("map") { $0.map { $0 } }
        time("map(keyPath)") { $0.map(\.number) }
        time("tryMap") { $0.tryMap { $0 } }
        time("compactMap") { $0.compactMap { $0.number >= 0 ? $0 : nil } }
        time("tryCompactMap") { $0.tryCompactMap { $0.number >= 0 ? $0 : nil } }
        time("filter") { $0.filter { $0.number >= 0 } }
        time("tryFilter") { $0.tryFilter { $0.number >= 0 } }
        time("scan") { $0.scan(one) { $1 } }
        time("tryScan") { $0.tryScan(one) { $1 } }
        time("removeDuplicates") { $0.removeDuplicates() }
        time("replaceEmpty") { $0.replaceEmpty(with: one) }
        time("dropFirst") { $0.dropFirst() }
        time("drop(while:)") { $0.drop { $0.number < 0 } }
        time("drop(untilOutputFrom:)") { $0.drop(untilOutputFrom: Just(1)) }
        time("prefix") { $0.prefix(1 << 40) }
        time("prefix(while:)") { $0.prefix { $0.number >= 0 } }
        time("prefix(untilOutputFrom:)") { $0.prefix(untilOutputFrom: never) }
        time("prepend") { $0.prepend(one) }
        time("append") { $0.append(one) }
        time("catch") { $0.setFailureType(to: (any Error).self).catch { _ in Just(one) } }
        time("retry") { $0.retry(2) }
        time("replaceError") { $0.replaceError(with: one) }
        time("mapError") { $0.setFailureType(to: (any Error).self).mapError { $0 } }
        time("handleEvents") { $0.handleEvents(receiveOutput: { _ in }) }
        time("eraseToAnyPublisher") { $0.eraseToAnyPublisher() }
    }

    private mutating func timeReductions() {
        let one = values[1]
        time("reduce") { $0.reduce(one) { $1 } }
        time("tryReduce") { $0.tryReduce(one) { $1 } }
        time("count") { $0.count() }
        time("max") { $0.max() }
        time("last") { $0.last() }
        time("first(where:)") { $0.first { $0.number < 0 } }
        time("contains(where:)") { $0.contains { $0.number < 0 } }
        time("allSatisfy") { $0.allSatisfy { $0.number >= 0 } }
        time("ignoreOutput") { $0.ignoreOutput() }
        time("collect()") { $0.collect() }
        time("collect(10)") { $0.collect(10) }
    }

    private mutating func timeJoins() {
        let one = values[1]
        time("combineLatest") { $0.combineLatest(Just(one)) }
        time("combineLatest4") { $0.combineLatest(Just(one), Just(one), Just(one)) }
        time("withLatestFrom") { $0.withLatestFrom(Just(one)) }
        time("merge") { $0.merge(with: Just(one)) }
        time("zip") { $0.zip($0) }
        time("zip4") { $0.zip($0, $0, $0) }
        time("flatMap") { $0.flatMap { Just($0) } }
        time("flatMap(maxPublishers:)") { $0.flatMap(maxPublishers: .max(1)) { Just($0) } }
        time("switchToLatest") { $0.map { Just($0) }.switchToLatest() }
        time("share") { $0.share() }
        time("share(replay:)") { $0.share(replay: 1) }
        time("buffer") { $0.buffer(size: 8, prefetch: .byRequest, whenFull: .dropOldest) }
    }

    private mutating func timeQueues() {
        let queue = DispatchQueue(label: "benchmark")
        time("receive(on:)", clock: CLOCK_MONOTONIC) { $0.receive(on: queue) }
        time("debounce", clock: CLOCK_MONOTONIC) { $0.debounce(for: .milliseconds(1), scheduler: queue) }
        time("throttle", clock: CLOCK_MONOTONIC) {
            $0.throttle(for: .milliseconds(1), scheduler: queue, latest: true)
        }
        time("delay", clock: CLOCK_MONOTONIC) { $0.delay(for: .microseconds(100), scheduler: queue) }
        time("timeout", clock: CLOCK_MONOTONIC) { $0.timeout(.seconds(60), scheduler: queue) }
        time("collect(.byTime)", clock: CLOCK_MONOTONIC) { $0.collect(.byTime(queue, .milliseconds(1))) }
        time("measureInterval") { $0.measureInterval(using: queue) }
    }

    private mutating func timeProperties() {
        let (model, current, source) = (Model(), CurrentValueSubject<Value, Never>(values[0]), Source())
        let sinks = [
            model.$published.sink { _ in }, current.sink { _ in }, source.assign(to: \.plain, on: model),
        ]
        time("@Published", each: { model.published = $0 })
        time("CurrentValueSubject", each: { current.send($0) })
        time("assign", each: { source.send($0) })
        let observer = model.objectWillChange.sink { _ in }
        time("ObservableObject", each: { model.published = $0 })
        consume(sinks + [observer])
    }

    private mutating func time(_ name: String, each send: (Value) -> Void) {
        let values = values
        costs.append(
            (
                name,
                Cost(count: 50_000, runs: 5) { count in for index in 0..<count { send(values[index & 15]) } }
            ))
    }

    /// The time runs until the completion has come out of the far end.
    private mutating func time(
        _ name: String, clock: clockid_t = CLOCK_THREAD_CPUTIME_ID, _ build: (Source) -> some Publisher
    ) {
        let values = values
        let cost = Cost(count: 50_000, runs: 5, clock: clock) { count in
            let (source, done) = (Source(), DispatchSemaphore(value: 0))
            let sink = build(source).sink(receiveCompletion: { _ in done.signal() }, receiveValue: { _ in })
            for index in 0..<count { source.send(values[index & 15]) }
            source.send(completion: .finished)
            done.wait()
            consume(sink)
        }
        costs.append((name, cost))
    }

    func awaitValues(_ count: Int) async {
        for await value in (0..<count).lazy.map({ [values] in values[$0 & 15] }).publisher.values {
            consume(value)
        }
    }
}
