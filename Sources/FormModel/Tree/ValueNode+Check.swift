extension ValueNode {
    /// Checks the value through a pipeline, once its rules and the fields that the check reads have passed.
    package func check(
        using others: [FieldNode] = [],
        through pipeline:
            @escaping (AnyPublisher<Question<Value>?, Never>, FormClock) -> some Publisher<
                Answer<Verdict>, Never
            >
    ) {
        precondition(check == nil, "A field can have only one check.")
        Propagation.batch {
            check = FieldLookup(for: self, using: others) { [format] in format.isSame($0, $1) }
            check?.connect(to: self, through: pipeline)
        }
    }

    /// Checks the value once typing has paused.
    package func check(
        using others: [FieldNode] = [], debounce: TimeSpan,
        _ judge: @escaping (Value, FormClock) -> some Publisher<Verdict, Never>
    ) {
        check(using: others) { questions, clock in
            questions.debounce(for: debounce, scheduler: clock.typing)
                .latestAnswered { $0.answered(by: { judge($0, clock) }) }
        }
    }

    /// Overrules the check's verdict on a value, unless the field now holds another.
    package func overrule(_ value: Value, with verdict: Verdict) {
        guard let check, check.lookup.settle(about: value) else { return }
        check.content = verdict
        setNeedsUpdate()
    }

    @specialized(where Value == String)
    func standing(by check: FieldLookup<Value, Verdict>, context: [WeakField], isWanted: Bool) -> Standing {
        switch check.state(of: value.wrappedValue, for: self, context: context, isWanted: isWanted) {
        case .unwanted: Standing()
        case .waiting: Standing(verdict: .pending)
        case .pending: Standing(verdict: .pending, isAwaitingAnswer: true)
        case .answered(.valid(let note?)): Standing(verdict: .valid(presentable(note, otherwise: "ok")))
        case .answered(.invalid(let reason)):
            Standing(verdict: .invalid(presentable(reason, otherwise: "is not accepted")))
        case .answered(let verdict): Standing(verdict: verdict)
        case .failed(let reason): Standing(verdict: .failed(reason))
        }
    }
}
