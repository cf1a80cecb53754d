/// A lookup on a field's behalf, which may read other fields: it waits for them to pass, and is made again
/// when they change. Checks and sources are both one.
@MainActor final class FieldLookup<Subject: Sendable, Content> {
    enum State {
        case unwanted
        case waiting(for: FieldNode)
        case pending
        case answered(Content)
        case failed(String)
    }

    let lookup: Lookup<Subject>
    /// The other fields that it reads, and those of them that must pass first.
    let dependencies: [WeakField]
    let prerequisites: [WeakField]
    var content: Content?

    init(for field: FieldNode, using others: [FieldNode], isSame: @escaping (Subject, Subject) -> Bool) {
        lookup = Lookup(isSame: isSame)
        dependencies = others.map(WeakField.init)
        // Two lookups that read each other's fields cannot both go second.
        prerequisites = others.filter { !$0.waits(for: field) }.map(WeakField.init)
        for other in prerequisites { other.field?.hasWaitingDependents = true }
    }

    /// Runs the pipeline whenever the field is in an open form.
    func connect(
        to field: FieldNode,
        through pipeline:
            @escaping (Lookup<Subject>.Questions, FormClock) -> some Publisher<Answer<Content>, Never>
    ) {
        field.connect { [weak field] tree in
            self.lookup.connect(under: tree.workLimit, through: pipeline) { answer in
                if let answer { self.content = answer }
                field?.setNeedsUpdate()
            }
        }
    }

    /// `context` is the fields whose values the answer is about, besides the subject.
    func state(of subject: Subject, for field: FieldNode, context: [WeakField], isWanted: Bool) -> State {
        let blockers = isWanted ? prerequisites.compactMap { $0.field }.filter { $0.holdsUp(field) } : []
        guard isWanted, blockers.isEmpty else {
            lookup.withdraw()
            // If those fields are only being checked themselves, this one's turn will come with no help.
            return isWanted
                ? blockers.first { !$0.isAwaitingAnswer }.map(State.waiting) ?? .pending : .unwanted
        }
        return switch lookup.status(of: subject, context: context.map { $0.field?.revision ?? -1 }) {
        case .pending: .pending
        case .answered: content.map(State.answered) ?? .pending
        case .failed(let reason): .failed(field.presentable(reason, otherwise: "it failed"))
        }
    }
}

/// A verdict, and whether work is under way that will change it.
struct Standing {
    var verdict: Verdict = .valid
    var isAwaitingAnswer = false
}

extension FieldNode {
    /// What a check or a source says may be long, or quote a password.
    func presentable(_ words: String, otherwise standIn: String) -> String {
        secrets.areQuotedWhole(in: words) ? standIn : words.abbreviated(to: 300)
    }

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
}
