/// Something that a field gets from outside before its value can be judged, such as its options.
@MainActor struct Source {
    let dependencies: [WeakField]
    let prerequisites: [WeakField]
    let forget: () -> Void
    /// Takes in what has come. Returns how the field stands if it cannot be judged yet.
    let refresh: (FieldNode) -> Standing?
}

extension ValueNode {
    /// Takes the field's options from outside, afresh whenever some other fields change.
    package func load<Option>(
        _ options: Options<Option>, using others: [FieldNode], debounce: TimeSpan = .milliseconds(150),
        from fetch: @escaping (FormClock) -> some Publisher<Result<[Choice<Option>], Refusal>, Never>
    ) {
        precondition(!options.isLive, "A list can have only one source of options.")
        options.isLive = true
        let lookup = FieldLookup<Bool, ChoiceList<Option>>(for: self, using: others, isSame: ==)
        let refresh = { (field: FieldNode) -> Standing? in
            switch lookup.state(of: true, for: field, context: lookup.dependencies, isWanted: field.isShown) {
            case .answered(let list):
                options.update(.ready, list: list)
                return nil
            case .unwanted:
                return Standing()
            case .waiting(let other):
                options.update(.waiting(for: other.label), list: nil)
                return Standing(verdict: .pending)
            case .pending:
                options.update(.loading, list: nil)
                return Standing(verdict: .pending, isAwaitingAnswer: true)
            case .failed(let reason):
                options.update(.failed(reason), list: nil)
                return Standing(verdict: .failed("no options: \(reason)"))
            }
        }
        Propagation.batch {
            source = Source(
                dependencies: lookup.dependencies, prerequisites: lookup.prerequisites,
                forget: lookup.lookup.forget, refresh: refresh)
            lookup.connect(to: self) { questions, clock in
                // Only a change need wait for a pause.
                let first = questions.filter { $0 != nil }.prefix(1).receive(on: clock)
                return first.merge(with: questions.debounce(for: debounce, scheduler: clock.choosing))
                    .latestAnswered { question in
                        question.answered(with: { _ in
                            fetch(clock).receive(on: clock).map { $0.map(ChoiceList.init) }
                        })
                    }
            }
        }
    }
}
