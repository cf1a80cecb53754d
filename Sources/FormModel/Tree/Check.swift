/// What the outside says of one field's value.
@MainActor final class Check<Value: Equatable & Sendable> {
    let lookup: Lookup<Value>
    /// The other fields that the check reads.
    let dependencies: [WeakField]
    /// Those of them that must pass first.
    let prerequisites: [WeakField]
    fileprivate var answer: Verdict = .valid

    fileprivate init(of field: ValueNode<Value>, using others: [FieldNode]) {
        lookup = Lookup { [format = field.format] in format.isSame($0, $1) }
        dependencies = others.map(WeakField.init)
        // Two checks that read each other cannot both go second.
        prerequisites = others.filter { !$0.waits(for: field) }.map(WeakField.init)
        for other in prerequisites { other.field?.hasWaitingDependents = true }
    }

    func verdict(on field: ValueNode<Value>, isWanted: Bool) -> (verdict: Verdict, isUnderWay: Bool) {
        guard isWanted, !prerequisites.contains(where: { $0.field?.holdsUp(field) == true }) else {
            lookup.withdraw()
            return (isWanted ? .pending : .valid, false)
        }
        let context = field.dependencies.map { $0.revision }
        return switch lookup.status(of: field.value.wrappedValue, context: context) {
        case .pending: (.pending, true)
        case .answered: (field.presentable(answer), false)
        case .failed(let reason): (field.presentable(.failed(reason)), false)
        }
    }
}

extension ValueNode {
    /// Checks the value through a pipeline, once its rules and the fields that the check reads have passed.
    package func check(
        using others: [FieldNode] = [],
        through pipeline:
            @escaping (AnyPublisher<Question<Value>?, Never>, FormClock) ->
            some Publisher<Answer<Verdict>, Never>
    ) {
        precondition(check == nil, "A field can have only one check.")
        let check = Check(of: self, using: others)
        Propagation.batch {
            self.check = check
            connect { [weak self] tree in
                check.lookup.connect(to: tree, through: pipeline) { verdict in
                    check.answer = verdict ?? check.answer
                    self?.setNeedsUpdate()
                }
            }
        }
    }

    /// Checks the value once typing has paused.
    package func check(
        using others: [FieldNode] = [], debounce: TimeSpan,
        _ judge: @escaping (Value, FormClock) -> some Publisher<Verdict, Never>
    ) {
        check(using: others) { questions, clock in
            questions.latestAnswered(after: debounce, on: clock) { $0.answered(by: { judge($0, clock) }) }
        }
    }

    /// Overrules the check's verdict on a value, unless the field now holds another.
    package func overrule(_ value: Value, with verdict: Verdict) {
        guard let check, check.lookup.settle(about: value) else { return }
        check.answer = verdict
        setNeedsUpdate()
    }
}

extension FieldNode {
    fileprivate func holdsUp(_ other: FieldNode) -> Bool {
        isShown && tree === other.tree && !verdict.wrappedValue.isValid
    }

    fileprivate func waits(for other: FieldNode) -> Bool {
        guard other.hasWaitingDependents else { return self === other }
        var (seen, next) = (Set<ObjectIdentifier>(), [self])
        while let field = next.popLast() {
            if field === other { return true }
            if seen.insert(ObjectIdentifier(field)).inserted { next += field.prerequisites }
        }
        return false
    }

    /// A check's words come from outside: they may be long, or quote a password.
    fileprivate func presentable(_ verdict: Verdict) -> Verdict {
        let secrets = ([self] + dependencies).filter { $0.isSecret && !$0.isEmpty }.map { $0.text }
        let tidy = { (words: String, standIn: String) in
            secrets.contains(where: words.mentions) ? standIn : words.abbreviated(to: 300)
        }
        return switch verdict {
        case .valid(let note?): .valid(tidy(note, "ok"))
        case .invalid(let reason): .invalid(tidy(reason, "is not accepted"))
        case .failed(let reason): .failed(tidy(reason, "the check failed"))
        case .valid, .pending: verdict
        }
    }
}
