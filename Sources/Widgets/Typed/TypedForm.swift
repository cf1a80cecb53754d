/// A form that edits a value of your own, and gives it back typed.
///
///     let plan = try await TypedForm("Deploy", editing: Plan()) { plan in
///         Select("Environment", plan.environment)
///         NumberField("Replicas", plan.replicas, rules: [.minimum(1)])
///     }
///     .run()
@MainActor public struct TypedForm<Value: Sendable> {
    /// The form itself, to replay or to adjust.
    public let form: Form
    private let binding: Binding<Value>
    private let submitted: () -> Value?

    /// Creates a form whose fields start with the properties of a value.
    public init(
        _ title: String, editing value: Value, submit: String = "Submit",
        @FormBuilder views: (Binding<Value>) -> [View]
    ) {
        let binding = Binding.whole(value)
        self.binding = binding
        form = BindingScope.build {
            Form(title, submit: submit, views: { for view in views(binding) { view } })
        }
        submitted = form.result(binding.read)
    }

    /// The value as the fields now have it, whether or not they have passed.
    package var value: Value { binding.read() }

    /// The value as it was checked, once the form has been submitted. A later write to a field does not change it.
    public var result: Value? { submitted() }

    /// Sets the work that submitting does. If it throws, the form shows the error and keeps what was typed.
    public func onSubmit(_ action: @escaping @Sendable (Value, SubmitProgress) async throws -> Void) -> Self {
        form.onSubmit(reading: binding.read, action)
        return self
    }

    /// Shows the form until it ends, as `Form.run(plain:inline:result:)` does, and returns the edited value.
    public func run(plain: Bool = false, inline: Bool = false) async throws -> Value {
        try await form.run(plain: plain, inline: inline, result: binding.read)
    }
}
