import FoundationEssentials

/// Gives `Form` an initialiser that stands for a whole form, which a class's own cannot.
@MainActor public protocol FormFileLoading {}

extension Form: FormFileLoading {}

extension FormFileLoading where Self == Form {
    /// Creates the form that a form file describes.
    ///
    ///     let server = try await Form(contentsOf: "server.json").run(as: Server.self)
    public init(contentsOf path: String) throws(FileFault) {
        self = try FormFile(contentsOf: path).form
    }
}

extension Form {
    /// Runs the form, and decodes the values of the fields that are shown and are meant for the result. With
    /// `answers`, the path of a JSON file, it asks nothing.
    public func run<Result: Decodable>(
        as type: Result.Type, answers: String? = nil, plain: Bool = false, inline: Bool = false
    ) async throws -> Result {
        let read = { self.output() }
        let values =
            if let answers { try await submit(answersAt: answers, result: read) } else {
                try await run(plain: plain, inline: inline, result: read)
            }
        return try JSONDecoder().decode(type, from: Data(values.json.utf8))
    }

    /// Submits a JSON file of answers with no terminal, under the same rules and checks as on one. `-` is
    /// standard input.
    ///
    /// - Throws: A `FileFault` if the file cannot be read, or `RefusedAnswers`.
    public func submit<Result>(answersAt path: String, result: @escaping () -> Result = {}) async throws
        -> Result
    {
        tree.reopen()
        let submitted = self.result(result)
        try givenAnswers.readAnswers(at: path)
        try await givenAnswers.submit()
        guard let result = submitted() else { throw FormError.cancelled }
        return result
    }
}

extension TypedForm {
    /// Runs the form or, given the path of a JSON file, submits its answers and asks nothing. They are named as
    /// the value's properties are.
    ///
    ///     let plan = try await form.run(answers: options.answers)
    public func run(answers: String?, plain: Bool = false, inline: Bool = false) async throws -> Value {
        guard let answers else { return try await run(plain: plain, inline: inline) }
        return try await form.submit(answersAt: answers) { value }
    }
}
