/// What an operator makes of one value.
@usableFromInline enum Step<Output, Failure: Error> {
    case emit(Output)
    /// Drops the value and asks for another in its place.
    case skip
    case emitAndFinish(Output)
    case finish
    case fail(Failure)
}

extension Step where Failure == any Error {
    /// The step that `body` returns, or a failure if it throws.
    @inlinable init(catching body: () throws -> Step) {
        do {
            self = try body()
        } catch {
            self = .fail(error)
        }
    }
}

/// The subscriber of an operator that gives at most one value for each that it takes, and that may keep
/// state, end early or fail. It needs no lock, since its upstream is serial.
@usableFromInline final class Stage<Input, State, Downstream: Subscriber>: Relay {
    @usableFromInline typealias Failure = Downstream.Failure
    @usableFromInline typealias Rule = (inout State, Input) -> Step<Downstream.Input, Failure>

    @usableFromInline let downstream: Downstream
    @usableFromInline let link = Link()
    @usableFromInline let rule: Rule
    @exclusivity(unchecked) @usableFromInline var state: State

    @inlinable init(_ downstream: Downstream, state: State, rule: @escaping Rule) {
        self.downstream = downstream
        self.state = state
        self.rule = rule
    }

    @inlinable var combineIdentifier: CombineIdentifier { CombineIdentifier(self) }

    @inlinable func receive(subscription: any Subscription) {
        link.connect(subscription)
        downstream.receive(subscription: link)
    }

    @inlinable func receive(_ input: Input) -> Subscribers.Demand {
        guard link.isOpen else { return .none }
        switch rule(&state, input) {
        case .emit(let output): return downstream.receive(output)
        case .skip: return .max(1)
        case .emitAndFinish(let output): end(.finished, after: output)
        case .finish: end(.finished)
        case .fail(let error): end(.failure(error))
        }
        return .none
    }

    @inlinable func receive(completion: Subscribers.Completion<Failure>) {
        if link.complete() { downstream.receive(completion: completion) }
    }

    @inlinable func end(_ completion: Subscribers.Completion<Failure>, after last: Downstream.Input? = nil) {
        guard link.hangUp() else { return }
        if let last { _ = downstream.receive(last) }
        if !link.isCancelled { downstream.receive(completion: completion) }
    }
}

extension Publisher {
    /// Runs an operator that is a `Stage`.
    @inlinable @inline(__always) func stage<State, Downstream: Subscriber>(
        into subscriber: Downstream, from initial: State,
        rule: @escaping (inout State, Output) -> Step<Downstream.Input, Failure>
    ) where Downstream.Failure == Failure {
        subscribe(Stage(subscriber, state: initial, rule: rule))
    }

    /// Runs a `Stage` whose rule may throw.
    @inlinable @inline(__always) func tryStage<State, Downstream: Subscriber>(
        into subscriber: Downstream, from initial: State,
        rule: @escaping (inout State, Output) throws -> Step<Downstream.Input, any Error>
    ) where Downstream.Failure == any Error {
        failingWithAnyError.stage(into: subscriber, from: initial) { state, value in
            Step { try rule(&state, value) }
        }
    }
}
