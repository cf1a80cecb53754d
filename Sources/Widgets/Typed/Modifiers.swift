extension Field {
    /// Sets the sentence that is shown while the field has the focus.
    @discardableResult
    public func help(_ text: String) -> Self {
        help = text
        return self
    }
}

extension LineField {
    /// Sets what is shown while the field is empty.
    @discardableResult
    public func placeholder(_ text: String) -> Self {
        placeholder = text
        return self
    }
}

extension View {
    /// Shows the view only while a property is true.
    @discardableResult
    public func shown(when property: Binding<Bool>) -> Self {
        shown(when: property) { $0 }
    }

    /// Shows the view only while a property passes a test.
    ///
    ///     TextField("Ticket", plan.ticket).shown(when: plan.environment) { $0 == .production }
    @discardableResult
    public func shown<Other>(when property: Binding<Other>, _ isWanted: @escaping (Other) -> Bool) -> Self {
        property.withFields { [node, read = property.read] fields in
            node.show(dependingOn: fields.map { $0.fieldNode }) { isWanted(read()) }
        }
        return self
    }
}

extension ValueField {
    /// Checks the value together with a property, once that has passed, and again whenever either changes.
    @discardableResult
    public func check<Other: Sendable>(
        using property: Binding<Other>, debounce: TimeSpan = .milliseconds(500),
        _ check: @escaping @Sendable (Value, Other) async throws -> Verdict
    ) -> Self {
        property.withFields { [read = property.read] fields in
            self.checkInTask(using: fields, debounce: debounce) { value in
                { [other = read()] in try await check(value, other) }
            }
        }
        return self
    }
}

extension ListField {
    /// Loads the options once a property has passed, and again whenever it changes.
    @discardableResult
    public func options<Other: Sendable>(
        using property: Binding<Other>, _ load: @escaping @Sendable (Other) async throws -> [Choice<Option>]
    ) -> Self {
        property.withFields { [read = property.read] fields in
            self.loadOptions(using: fields) { { [other = read()] in try await load(other) } }
        }
        return self
    }

    /// Loads options that follow a property, and are shown as they print.
    @discardableResult
    public func options<Other: Sendable>(
        using property: Binding<Other>, _ load: @escaping @Sendable (Other) async throws -> [Option]
    ) -> Self {
        options(using: property) { Choice.list(of: try await load($0)) }
    }
}
