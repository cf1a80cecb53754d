import FormFiles

/// `termform run`.
@MainActor struct RunCommand {
    let invocation: Invocation

    func run() async throws {
        guard invocation.operand != "-" else {
            throw invocation.usage("FORM must be a file; only --answers reads standard input")
        }
        let file = try FormFile(contentsOf: invocation.operand)
        let format = invocation[.format].flatMap(ResultFormat.init) ?? .json
        try format.check(file)
        let result = { format.text(of: file, isForTerminal: Output.isTerminal) }
        if let answers = invocation[.answers] {
            try await file.submit(answersAt: answers)
            try Output.write(result())
        } else if let text = try await Presenter(invocation: invocation).present(file.form, result: result) {
            try Output.write(text)
        }
    }
}
