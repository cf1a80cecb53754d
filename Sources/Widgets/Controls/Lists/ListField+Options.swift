extension ListField {
    /// Loads the options when the form opens. If that throws, the list says why, and Enter tries again.
    ///
    ///     Select<String>("Branch").options { try await repository.branches() }
    @discardableResult
    public func options(_ load: @escaping @Sendable () async throws -> [Choice<Option>]) -> Self {
        loadOptions(using: []) { load }
    }

    /// Loads options that are shown as they print.
    @discardableResult
    public func options(_ load: @escaping @Sendable () async throws -> [Option]) -> Self {
        options { Choice.list(of: try await load()) }
    }

    /// Loads the options once another field has passed, and again whenever it changes. A value that is not
    /// among the present options is a fault.
    ///
    ///     city.options(using: region) { try await atlas.cities(in: $0) }
    @discardableResult
    public func options<Other>(
        using other: ValueField<Other>, _ load: @escaping @Sendable (Other) async throws -> [Choice<Option>]
    ) -> Self {
        loadOptions(using: [other]) { [weak used = other.valueNode] in
            { [value = used?.value.wrappedValue] in if let value { try await load(value) } else { [] } }
        }
    }

    /// Loads options that follow another field, and are shown as they print.
    @discardableResult
    public func options<Other>(
        using other: ValueField<Other>, _ load: @escaping @Sendable (Other) async throws -> [Option]
    ) -> Self {
        options(using: other) { Choice.list(of: try await load($0)) }
    }

    /// Takes the options from the first value of a publisher, which is made afresh whenever some other fields
    /// change. Wrap work that takes real time in `FormClock.waiting(for:)`.
    @discardableResult
    public func options(
        dependingOn others: [Field],
        _ load: @escaping (FormClock) -> some Publisher<[Choice<Option>], Refusal>
    ) -> Self {
        valueNode.load(picker.options, using: others.map { $0.fieldNode }, from: load)
        return self
    }

    var optionList: any OptionList { picker.options.list }

    /// `prepare` reads the other fields on the main actor, and returns the work.
    @discardableResult
    func loadOptions(
        using others: [Field], _ prepare: @escaping () -> @Sendable () async throws -> [Choice<Option>]
    ) -> Self {
        options(dependingOn: others) { [weak node = valueNode] clock in
            let (work, secrets) = (prepare(), node?.secrets ?? Secrets(of: []))
            return clock.waiting(
                for: Producer.task { () throws(Refusal) in
                    do { return try await work() } catch { throw Refusal(secrets.description(of: error)) }
                })
        }
    }
}
