import FormFiles

/// `termform run`.
@MainActor struct RunCommand {
    let invocation: Invocation

    func run() async throws {
        guard invocation.operands[0] != "-" else {
            throw invocation.usage("FORM must be a file; only --answers reads standard input")
        }
        let file = try FormFile(contentsOf: invocation.operands[0])
        let format = invocation[.format].flatMap(ResultFormat.init) ?? .json
        try format.check(file)
        try Output.requireOpen()
        let result = { Array(format.text(of: file, isForTerminal: Output.isTerminal).utf8) }
        let presenter = Presenter(invocation: invocation)
        guard let answers = invocation[.answers] else {
            return try await presenter.print(result, of: file.form)
        }
        try await file.submit(answersAt: answers)
        try Presenter.printOnce(result(), after: "the answers passed")
    }
}
