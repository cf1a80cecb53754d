/// Something that a field gets from outside: its options, its suggestions or its default.
@MainActor struct Source {
    let dependencies: [WeakField]
    let prerequisites: [WeakField]
    let forget: () -> Void
    /// Takes in what has come. Returns how the field stands if it cannot be judged yet.
    let refresh: () -> Standing?
}

extension ValueNode {
    /// Takes the field's options from outside, afresh whenever some other fields change.
    package func load<Option>(
        _ options: Options<Option>, using others: [FieldNode],
        from fetch: @escaping (FormClock) -> some Publisher<[Choice<Option>], Refusal>
    ) {
        precondition(!waitsForOptions, "A list can have only one source of options.")
        waitsForOptions = true
        addSource(using: others, about: { "" }) { _, clock in
            fetch(clock).receive(on: clock).map(ChoiceList.init)
        } take: { state in
            switch state {
            case .unwanted: break
            case .answered(let list): options.update(.ready, list: list)
            case .waiting(let other): options.update(.waiting(for: other.label), list: nil)
            case .pending: options.update(.loading, list: nil)
            case .failed(let reason): options.update(.failed(reason), list: nil)
            }
            return state.standing(lacking: "options")
        }
    }

    /// Takes suggestions from outside. `subject` is what they are for, or `nil` while none are wanted. They never
    /// hold the form back.
    package func load(
        _ suggestions: Suggestions, using others: [FieldNode], about subject: @escaping () -> String?,
        from fetch: @escaping (String, FormClock) -> some Publisher<SortedWords, Refusal>
    ) {
        addSource(
            using: others, about: subject, debounce: others.isEmpty ? .zero : .milliseconds(150), fetch: fetch
        ) { state in
            switch state {
            case .answered(let words): suggestions.update(words, isLoading: false)
            case .pending: suggestions.update(nil, isLoading: true)
            case .unwanted, .waiting, .failed: suggestions.update(nil, isLoading: false)
            }
            return nil
        }
    }

    /// Has the value follow something outside until the field is given one of its own.
    package func deriveDefault(
        using others: [FieldNode], from fetch: @escaping (FormClock) -> some Publisher<FormValue, Refusal>
    ) {
        hasOwnValue = false
        addSource(using: others, about: { [unowned self] in hasOwnValue ? nil : "" }) { _, clock in
            fetch(clock)
        } take: { [unowned self] state in
            let standing = state.standing(lacking: "default")
            isAwaitingDefault = standing?.verdict == .pending
            if case .answered(let answer) = state { takeLate(answer) }
            return hasOwnValue ? nil : standing
        }
    }

    private func addSource<Content>(
        using others: [FieldNode], about subject: @escaping () -> String?,
        debounce: TimeSpan = .milliseconds(150),
        fetch: @escaping (String, FormClock) -> some Publisher<Content, Refusal>,
        take: @escaping (FieldLookup<String, Content>.State) -> Standing?
    ) {
        let lookup = FieldLookup<String, Content>(for: self, using: others, isSame: ==)
        let refresh = { [unowned self] in
            let subject = isShown ? subject() : nil
            return take(
                lookup.state(
                    of: subject ?? "", for: self, context: lookup.dependencies, isWanted: subject != nil))
        }
        Propagation.batch {
            sources.append(
                Source(
                    dependencies: lookup.dependencies, prerequisites: lookup.prerequisites,
                    forget: lookup.lookup.forgetFailure, refresh: refresh))
            lookup.connect(to: self) { questions, clock in
                // Only a change need wait for a pause.
                let first = questions.filter { $0 != nil }.prefix(1).receive(on: clock)
                return first.merge(with: questions.debounce(for: debounce, scheduler: clock.choosing))
                    .latestAnswered { $0.answered(with: { fetch($0, clock).asResults }) }
            }
        }
    }
}

extension FieldLookup.State {
    /// How a field stands that cannot do without what is being looked up.
    fileprivate func standing(lacking what: String) -> Standing? {
        switch self {
        case .unwanted, .answered: nil
        case .waiting: Standing(verdict: .pending)
        case .pending: Standing(verdict: .pending, isAwaitingAnswer: true)
        case .failed(let reason): Standing(verdict: .failed("no \(what): \(reason)"))
        }
    }
}

extension Publisher {
    fileprivate var asResults: some Publisher<Result<Output, Failure>, Never> {
        map(Result.success).catch { Just(.failure($0)) }
    }
}
