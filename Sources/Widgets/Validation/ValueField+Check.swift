extension ValueField {
    /// The values that need a check, and `nil` whenever the field is empty, hidden or breaking a rule.
    public typealias Questions = AnyPublisher<Question<Value>?, Never>

    /// Checks the value, once its rules pass and typing has paused. Until the answer comes the field is
    /// pending, and an edit stops a check that is under way. A field has one check.
    ///
    /// Wrap work that takes real time in `FormClock.waiting(for:)`, so that a replay waits for it.
    ///
    ///     name.check { directory.lookUp($0).map { $0 == nil ? .valid : .invalid("taken") } }
    public func check(
        debounce: TimeSpan = .milliseconds(500), _ check: @escaping (Value) -> some Publisher<Verdict, Never>
    ) {
        self.check(through: { questions, clock in
            questions
                .debounce(for: debounce, scheduler: clock.typing)
                .compactMap { $0 }
                .removeDuplicates()
                .map { $0.answered(by: check) }
                .switchToLatest()
        })
    }

    /// Checks the value with an async function, in the same way. If that throws, the value could not be
    /// checked.
    ///
    ///     name.check { try await directory.isFree($0) ? .valid("available") : .invalid("taken") }
    public func check(
        debounce: TimeSpan = .milliseconds(500), _ check: @escaping @Sendable (Value) async throws -> Verdict
    ) {
        self.check(debounce: debounce) { [unowned self] value in
            let task = Producer<Verdict, Never>.task {
                do { return try await check(value) } catch { return .failed("\(error)") }
            }
            return (form?.clock ?? FormClock()).waiting(for: task)
        }
    }

    /// Checks the value through a pipeline of your own. However that is written, an answer counts only for
    /// the value that it judged.
    public func check(
        through pipeline: @escaping (Questions, FormClock) -> some Publisher<Answer<Value>, Never>
    ) {
        connect { [unowned self] form in
            precondition(inquiry == nil, "A field can have only one check.")
            let inquiry = Inquiry(clock: form.clock) { [weak self] in self?.isSame($0, $1) ?? false }
            self.inquiry = inquiry
            validate()
            return pipeline(inquiry.questions.eraseToAnyPublisher(), form.clock).sink { [weak self] answer in
                inquiry.accept(answer)
                self?.validate()
            }
        }
    }

    /// Overrules the check's verdict on a value, as when a server refuses a name that was free a moment
    /// ago. It has no effect if the field now holds another value.
    public func refuse(_ value: Value, because reason: String) {
        inquiry?.record(.invalid(reason), on: value)
        validate()
    }
}
