import Foundation
import SignalsTesting

/// Every publisher and operator, one to a line. Subjects and endless sources have tests of their own.
let specimens: [Specimen] = sources + transforms + reductions + selections + joins + timings + sharings

private let sources: [Specimen] = [
    Specimen("Sequence") { $0.source },
    Specimen("Just", .ownEnding) { _ in Just(1) },
    Specimen("Empty", .ownEnding) { _ in Empty<Int, Never>() },
    Specimen("Fail", .ownEnding) { _ in Fail<Int, Fault>(error: Fault()) },
    Specimen("Deferred") { rig in Deferred { rig.source } },
    Specimen("Record", .ownEnding) { _ in Record(output: [1, 2, 3], completion: .failure(Fault())) },
    Specimen("Optional", .ownEnding) { _ in Int?.some(1).publisher },
    Specimen("Result", .ownEnding) { _ in Result<Int, Fault>.success(1).publisher },
    Specimen("Future", .ownEnding) { _ in Future<Int, Never> { $0(.success(1)) } },
    Specimen("Producer", .ownEnding) { _ in Producer<Int, Never> { $0.sendThree() } },
    Specimen("CurrentValueSubject", .ownEnding) { _ in CurrentValueSubject<Int, Never>(1).prefix(1) },
    Specimen("timer", .ownEnding, .lossy) { $0.clock.timer(every: 1).prefix(3) },
]

private let transforms: [Specimen] = [
    Specimen("map") { $0.source.map { $0 * 2 } },
    Specimen("map(keyPath)") { $0.source.map(\.description, \.magnitude) },
    Specimen("tryMap", .ownEnding) { $0.source.tryMap(failingAtFive) },
    Specimen("compactMap") { $0.source.compactMap { $0 % 3 == 0 ? nil : $0 } },
    Specimen("tryCompactMap") { $0.source.tryCompactMap { $0 % 3 == 0 ? nil : $0 } },
    Specimen("filter") { $0.source.filter { $0 % 2 == 0 } },
    Specimen("tryFilter", .ownEnding) { $0.source.tryFilter { try failingAtFive($0) % 2 == 0 } },
    Specimen("scan") { $0.source.scan(0, +) },
    Specimen("tryScan", .ownEnding) { $0.source.tryScan(0) { try $0 + failingAtFive($1) } },
    Specimen("removeDuplicates") { $0.source.map { $0 / 2 }.removeDuplicates() },
    Specimen("tryRemoveDuplicates") { $0.source.tryRemoveDuplicates { $0 / 2 == $1 / 2 } },
    Specimen("replaceNil") { $0.source.map { $0 > 2 ? $0 : nil }.replaceNil(with: 0) },
    Specimen("replaceEmpty") { $0.source.filter { $0 < 0 }.replaceEmpty(with: 0) },
    Specimen("coding") {
        $0.source.encode(encoder: JSONEncoder()).decode(type: Int.self, decoder: JSONDecoder())
    },
    Specimen("mapError") { $0.source.mapError { $0 } },
    Specimen("setFailureType", .ownEnding) { _ in Just(1).setFailureType(to: Fault.self) },
    Specimen("assertNoFailure", .ownEnding) { $0.just(1).assertNoFailure() },
    Specimen("catch", .ownEnding) { rig in rig.source.catch { _ in rig.just(0) } },
    Specimen("tryCatch", .ownEnding) { rig in rig.source.tryCatch { _ in rig.just(0) } },
    Specimen("replaceError", .ownEnding) { $0.source.replaceError(with: 0) },
    Specimen("retry") { $0.source.retry(2) },
]

private let reductions: [Specimen] = [
    Specimen("reduce") { $0.source.reduce(0, +) },
    Specimen("tryReduce") { $0.source.tryReduce(0, +) },
    Specimen("collect") { $0.source.collect() },
    Specimen("collect(count)") { $0.source.collect(4) },
    Specimen("count") { $0.source.count() },
    Specimen("min") { $0.source.min() },
    Specimen("max") { $0.source.max() },
    Specimen("tryMin") { $0.source.tryMin(by: <) },
    Specimen("tryMax") { $0.source.tryMax(by: <) },
    Specimen("contains", .ownEnding) { $0.source.contains(3) },
    Specimen("contains(where:)") { $0.source.contains { $0 < 0 } },
    Specimen("tryContains", .ownEnding) { $0.source.tryContains { try failingAtFive($0) < 0 } },
    Specimen("allSatisfy") { $0.source.allSatisfy { $0 > 0 } },
    Specimen("tryAllSatisfy", .ownEnding) { $0.source.tryAllSatisfy { $0 < 3 } },
    Specimen("ignoreOutput") { $0.source.ignoreOutput() },
]

private let selections: [Specimen] = [
    Specimen("first", .ownEnding) { $0.source.first() },
    Specimen("first(where:)", .ownEnding) { $0.source.first { $0 > 2 } },
    Specimen("tryFirst", .ownEnding) { $0.source.tryFirst { $0 > 2 } },
    Specimen("last") { $0.source.last() },
    Specimen("last(where:)") { $0.source.last { $0 < 3 } },
    Specimen("tryLast") { $0.source.tryLast { $0 < 3 } },
    Specimen("output(at:)", .ownEnding) { $0.source.output(at: 2) },
    Specimen("output(in:)", .ownEnding) { $0.source.output(in: 1...3) },
    Specimen("prefix", .ownEnding) { $0.source.prefix(3) },
    Specimen("prefix(0)", .ownEnding) { $0.source.prefix(0) },
    Specimen("prefix(while:)", .ownEnding) { $0.source.prefix { $0 < 4 } },
    Specimen("tryPrefix", .ownEnding) { $0.source.tryPrefix { try failingAtFive($0) > 0 } },
    Specimen("prefix(untilOutputFrom:)") { $0.source.prefix(untilOutputFrom: $0.silence) },
    Specimen("dropFirst") { $0.source.dropFirst(2) },
    Specimen("drop(while:)") { $0.source.drop { $0 < 3 } },
    Specimen("tryDrop") { $0.source.tryDrop { $0 < 3 } },
    Specimen("drop(untilOutputFrom:)") { $0.source.drop(untilOutputFrom: $0.just(0)) },
    Specimen("prepend") { $0.source.prepend(8, 9) },
    Specimen("append") { $0.source.append(8, 9) },
]

private let joins: [Specimen] = [
    Specimen("combineLatest", .lossy) { $0.just(0).combineLatest($0.source) },
    Specimen("combineLatest3", .lossy) { $0.just(0).combineLatest($0.just(1), $0.source) },
    Specimen("combineLatest4", .lossy) { $0.just(0).combineLatest($0.just(1), $0.just(2), $0.source) },
    Specimen("withLatestFrom") { $0.source.withLatestFrom($0.just(10), +) },
    Specimen("zip", .ownEnding) { $0.steadySource.zip($0.source) },
    Specimen("zip3", .ownEnding) { $0.steadySource.zip($0.steadySource, $0.steadySource) },
    Specimen("zip4", .ownEnding) { $0.steadySource.zip($0.steadySource, $0.steadySource, $0.steadySource) },
    Specimen("merge", .lossy) { Publishers.Merge($0.source, $0.source) },
    Specimen("merge3", .lossy) { $0.source.merge(with: $0.just(0), $0.just(1)) },
    Specimen("merge4", .lossy) { $0.source.merge(with: $0.just(0), $0.just(1), $0.just(2)) },
    Specimen("merge5", .lossy) { $0.source.merge(with: $0.just(0), $0.just(1), $0.just(2), $0.just(3)) },
    Specimen("MergeMany", .lossy) { Publishers.MergeMany([$0.source, $0.just(0)]) },
    Specimen("flatMap", .lossy) { rig in rig.source.flatMap { rig.just($0).prepend(0) } },
    Specimen("flatMap(maxPublishers:)") { rig in rig.source.flatMap(maxPublishers: .max(1)) { rig.just($0) }
    },
    Specimen("switchToLatest", .lossy) { rig in rig.source.map { rig.just($0) }.switchToLatest() },
]

private let timings: [Specimen] = [
    Specimen("debounce", .lossy) { $0.source.debounce(for: 1, scheduler: $0.clock) },
    Specimen("throttle", .lossy) { $0.source.throttle(for: 1, scheduler: $0.clock, latest: true) },
    Specimen("delay") { $0.source.delay(for: .microseconds(1), scheduler: $0.clock) },
    Specimen("timeout") { $0.source.timeout(1e6, scheduler: $0.clock) },
    Specimen("measureInterval", .lossy) { $0.source.measureInterval(using: $0.clock) },
    Specimen("collect(byTime)") { $0.source.collect(.byTime($0.clock, 1)) },
    Specimen("collect(byTimeOrCount)") { $0.source.collect(.byTimeOrCount($0.clock, 1, 4)) },
    Specimen("receive(on:)") { $0.source.receive(on: $0.clock) },
    Specimen("receive(on: immediate)") { $0.source.receive(on: ImmediateScheduler.shared) },
    Specimen("subscribe(on:)") { $0.source.subscribe(on: $0.clock) },
]

private let sharings: [Specimen] = [
    Specimen("share", .lossy) { $0.source.share() },
    Specimen("share(replay:)", .lossy) { $0.source.share(replay: 2) },
    Specimen("multicast", .lossy) { $0.source.multicast { PassthroughSubject() }.autoconnect() },
    Specimen("makeConnectable", .lossy, .ownEnding) { _ in (1...3).publisher.makeConnectable().autoconnect()
    },
    Specimen("buffer(keepFull)", .eager) {
        $0.source.buffer(size: 2, prefetch: .keepFull, whenFull: .dropNewest)
    },
    Specimen("buffer(byRequest)", .eager, .lossy) {
        $0.source.buffer(size: 2, prefetch: .byRequest, whenFull: .dropOldest)
    },
    Specimen("handleEvents") { $0.source.handleEvents(receiveOutput: { _ in }) },
    Specimen("print") { $0.source.print(to: Silent()) },
    Specimen("breakpoint") { $0.source.breakpoint(receiveOutput: { $0 < 0 }) },
]

@Sendable func failingAtFive(_ number: Int) throws -> Int {
    guard number != 5 else { throw Fault() }
    return number
}

private struct Silent: TextOutputStream {
    func write(_ string: String) {}
}

extension Emitter<Int, Never> {
    fileprivate func sendThree() -> any Cancellable {
        [1, 2, 3].forEach(send)
        finish()
        return Subscriptions.empty
    }
}
