extension ValueField {
    /// The values that need a check, and `nil` whenever the field is empty, hidden or breaking a rule.
    public typealias Questions = AnyPublisher<Question<Value>?, Never>

    /// Checks the value, once its rules pass and typing has paused. Until the answer comes the field is
    /// pending, and an edit stops a check that is under way. A field has one check.
    ///
    /// Name any other field that the check reads in `dependingOn`. It then waits for that field to pass, and
    /// runs again when it changes. Wrap work that takes real time in `FormClock.waiting(for:)`, so that a
    /// replay waits for it.
    ///
    ///     name.check { directory.lookUp($0).map { $0 == nil ? .valid : .invalid("taken") } }
    @discardableResult
    public func check(
        dependingOn others: [Field] = [], debounce: TimeSpan = .milliseconds(500),
        _ check: @escaping (Value) -> some Publisher<Verdict, Never>
    ) -> Self {
        valueNode.check(using: others.map { $0.fieldNode }, debounce: debounce) { value, _ in check(value) }
        return self
    }

    /// Checks the value with an async function, in the same way. If that throws, the value could not be
    /// checked.
    ///
    ///     name.check { try await directory.isFree($0) ? .valid("available") : .invalid("taken") }
    @discardableResult
    public func check(
        dependingOn others: [Field] = [], debounce: TimeSpan = .milliseconds(500),
        _ check: @escaping @Sendable (Value) async throws -> Verdict
    ) -> Self {
        checkInTask(using: others, debounce: debounce) { value in { try await check(value) } }
    }

    /// Checks the value together with another field's, once both have passed their rules, and again
    /// whenever either changes.
    ///
    ///     version.check(using: environment) { try await api.verdict(on: $0, in: $1) }
    @discardableResult
    public func check<Other>(
        using other: ValueField<Other>, debounce: TimeSpan = .milliseconds(500),
        _ check: @escaping @Sendable (Value, Other) async throws -> Verdict
    ) -> Self {
        checkInTask(using: [other], debounce: debounce) { [weak used = other.valueNode] value in
            { [other = used?.value.wrappedValue] in
                guard let other else { return .failed("the field that it reads is gone") }
                return try await check(value, other)
            }
        }
    }

    /// Checks the value through a pipeline of your own. However that is written, an answer counts only for
    /// the value that it judged.
    @discardableResult
    @inlinable public func check(
        through pipeline: @escaping (Questions, FormClock) -> some Publisher<Answer<Verdict>, Never>
    ) -> Self {
        // Erased here, the pipeline is specialised in the caller's module.
        check(throughErased: { pipeline($0, $1).eraseToAnyPublisher() })
        return self
    }

    @usableFromInline func check(
        throughErased pipeline: @escaping (Questions, FormClock) -> AnyPublisher<Answer<Verdict>, Never>
    ) {
        valueNode.check(through: pipeline)
    }

    /// Has the value follow the first value of a publisher, which is made afresh whenever some other fields
    /// change, until the user edits this field or it is given an answer.
    ///
    ///     slug.derivesDefault(dependingOn: [title]) { _ in Result.Publisher(.string(title.value.lowercased())) }
    @discardableResult
    public func derivesDefault(
        dependingOn others: [Field], _ derive: @escaping (FormClock) -> some Publisher<FormValue, Refusal>
    ) -> Self {
        valueNode.deriveDefault(using: others.map { $0.fieldNode }, from: derive)
        return self
    }

    /// Overrules the check's verdict on a value, as when a server refuses a name that was free a moment
    /// ago. It has no effect if the field now holds another value.
    public func refuse(_ value: Value, because reason: String) {
        valueNode.overrule(value, with: .invalid(reason))
    }

    /// `prepare` reads the other fields on the main actor, and returns the work.
    @discardableResult
    func checkInTask(
        using others: [Field], debounce: TimeSpan,
        _ prepare: @escaping (Value) -> @Sendable () async throws -> Verdict
    ) -> Self {
        valueNode.check(using: others.map { $0.fieldNode }, debounce: debounce) {
            [weak node = valueNode] value, clock in
            clock.verdict(hiding: node?.secrets ?? Secrets(of: []), of: prepare(value))
        }
        return self
    }
}

extension FormClock {
    func verdict(hiding secrets: Secrets, of work: @escaping @Sendable () async throws -> Verdict)
        -> Producer<Verdict, Never>
    {
        waiting(
            for: Producer<Verdict, Never>.task {
                do { return try await work() } catch { return .failed(secrets.description(of: error)) }
            })
    }
}
