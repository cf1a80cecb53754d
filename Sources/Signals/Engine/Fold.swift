extension Publisher {
    /// Runs an operator that takes values at its own pace and may have one more to give at the end.
    ///
    /// - Parameters:
    ///   - subscriber: The operator's subscriber.
    ///   - pace: How its demand reaches this publisher. A skipped value is not asked for again.
    ///   - initial: The state to start from.
    ///   - rule: What to make of each value.
    ///   - remainder: What to send when this publisher finishes, if anything.
    @inlinable @inline(__always) func fold<State, Downstream: Subscriber>(
        into subscriber: Downstream, at pace: Pace = .unlimited, from initial: State,
        rule: @escaping (inout State, Output) -> Step<Downstream.Input, Failure>,
        remainder: @escaping (State) -> Downstream.Input?
    ) where Downstream.Failure == Failure {
        let outlet = Outlet(subscriber)
        let link = outlet.valve.addLink(pace)
        let state = Cell(initial)
        outlet.listen(to: self, through: link) { value in
            let step = rule(&state.value, value)
            if case .skip = step { return }
            outlet.take(step, from: link)
        } completion: { completion in
            if case .finished = completion, let last = remainder(state.value) { outlet.send(last) }
            outlet.finish(completion)
        }
    }

    /// Runs an operator that takes every value into one result.
    @inlinable @inline(__always) func accumulate<Downstream: Subscriber>(
        into subscriber: Downstream, from initial: Downstream.Input,
        add: @escaping (inout Downstream.Input, Output) -> Void
    ) where Downstream.Failure == Failure {
        fold(into: subscriber, from: initial) { total, value in
            add(&total, value)
            return .skip
        } remainder: {
            $0
        }
    }
}

extension Outlet {
    @inlinable func take(_ step: Step<Downstream.Input, Downstream.Failure>, from link: Link) {
        switch step {
        case .skip: break
        case .emit(let output): send(output)
        case .emitAndFinish(let output):
            link.hangUp()
            finish(with: .success(output))
        case .finish: finish()
        case .fail(let error): finish(.failure(error))
        }
    }

    /// Ends with one value or with a failure.
    @inlinable func finish(with result: Result<Downstream.Input, Downstream.Failure>) {
        result.play(value: { send($0) }, completion: finish)
    }
}

extension Result {
    /// Gives the result as a stream would: a value and a finish, or a failure.
    @inlinable func play(value: (Success) -> Void, completion: (Subscribers.Completion<Failure>) -> Void) {
        switch self {
        case .success(let success):
            value(success)
            completion(.finished)
        case .failure(let error):
            completion(.failure(error))
        }
    }
}
