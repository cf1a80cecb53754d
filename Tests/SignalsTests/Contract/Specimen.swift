import SignalsTesting
import Testing

/// A publisher or an operator to hold to the contract.
struct Specimen: Sendable, CustomTestStringConvertible {
    enum Trait {
        /// Which values it gives depends on when they are asked for.
        case lossy
        /// It asks its upstream before its subscriber asks it.
        case eager
        /// It may end otherwise than its upstream does.
        case ownEnding
    }

    let testDescription: String
    let traits: Set<Trait>
    let build: @Sendable (Rig) -> AnyPublisher<String, any Error>

    init<P: Publisher & SendableMetatype>(
        _ name: String, _ traits: Trait..., build: @escaping @Sendable (Rig) -> P
    ) {
        testDescription = name
        self.traits = Set(traits)
        self.build = { build($0).map { "\($0)" }.mapError { $0 }.eraseToAnyPublisher() }
    }
}
