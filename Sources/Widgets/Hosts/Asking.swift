extension ValueField {
    /// Asks for just this field, under the cursor. One Enter answers, and a line is left behind.
    ///
    ///     let name = try await TextField("Name", rules: [.required]).ask()
    ///
    /// - Throws: As `Form.run(plain:inline:result:)` does.
    public func ask(plain: Bool = false) async throws -> Value {
        try await answer(in: Form(question: self), plain: plain)
    }

    fileprivate func answer(in form: Form, plain: Bool) async throws -> Value {
        defer { standsAlone = false }
        return try await form.run(plain: plain) { self.value }
    }
}

/// Asks for yes or no, under the cursor. Keys that were typed before the question was drawn do not count.
///
///     guard try await confirm("Deploy \(name)?") else { return }
@MainActor public func confirm(_ question: String, default isYes: Bool = false, plain: Bool = false)
    async throws -> Bool
{
    let field = Switch(question, isOn: isYes)
    let form = Form(question: field)
    form.discardsEarlyKeys = true
    return try await field.answer(in: form, plain: plain)
}
