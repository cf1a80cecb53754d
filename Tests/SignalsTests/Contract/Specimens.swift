import SignalsTesting

/// Every publisher and operator, one to a line.
let specimens: [Specimen] = [
    Specimen("Sequence") { $0.source },
    Specimen("Just", .ownEnding) { _ in Just(1) },
    Specimen("Future", .ownEnding) { _ in Future<Int, Never> { $0(.success(1)) } },
    Specimen("Producer", .ownEnding) { _ in Producer<Int, Never> { AnyCancellable($0.sendingThree()) } },
    Specimen("map") { $0.source.map { $0 * 2 } },
    Specimen("mapError") { $0.source.mapError { $0 } },
    Specimen("compactMap") { $0.source.compactMap { $0 % 3 == 0 ? nil : $0 } },
    Specimen("filter") { $0.source.filter { $0 % 2 == 0 } },
    Specimen("removeDuplicates") { $0.source.map { $0 / 2 }.removeDuplicates() },
    Specimen("first", .ownEnding) { $0.source.first() },
    Specimen("prefix(untilOutputFrom:)") { $0.source.prefix(untilOutputFrom: $0.silence) },
    Specimen("drop(untilOutputFrom:)") { $0.source.drop(untilOutputFrom: $0.just(0)) },
    Specimen("prepend") { $0.source.prepend(8, 9) },
    Specimen("catch", .ownEnding) { rig in rig.source.catch { _ in rig.just(0) } },
    Specimen("combineLatest", .lossy) { $0.just(0).combineLatest($0.source) },
    Specimen("combineLatest3", .lossy) { $0.just(0).combineLatest($0.just(1), $0.source) },
    Specimen("combineLatest4", .lossy) { $0.just(0).combineLatest($0.just(1), $0.just(2), $0.source) },
    Specimen("flatMap", .lossy) { rig in rig.source.flatMap { rig.just($0).prepend(0) } },
    Specimen("flatMap(maxPublishers:)") { rig in rig.source.flatMap(maxPublishers: .max(1)) { rig.just($0) }
    },
    Specimen("switchToLatest", .lossy) { rig in rig.source.map { rig.just($0) }.switchToLatest() },
    Specimen("debounce", .lossy) { $0.source.debounce(for: 1, scheduler: $0.clock) },
    Specimen("receive(on:)") { $0.source.receive(on: $0.clock) },
]

extension Emitter<Int, Never> {
    fileprivate func sendingThree() -> () -> Void {
        [1, 2, 3].forEach(send)
        finish()
        return {}
    }
}
