import FormFiles
import Glibc

/// `termform run`.
@MainActor struct RunCommand {
    let invocation: Invocation

    func run() async throws {
        let paths = [invocation.operands[0], invocation[.answers], invocation[.defaults]]
        guard paths.count(where: { $0 == "-" }) <= 1 else {
            throw invocation.usage("only one of FORM, --answers and --defaults can be standard input")
        }
        let file = try FormFile(contentsOf: invocation.operands[0])
        let format = invocation[.format].flatMap(ResultFormat.init) ?? .json
        try file.checkNames(for: format)
        try Output.requireOpen()
        try give(file.form.givenAnswers)
        let result = { Array(format.text(of: file.form, isForTerminal: Output.isTerminal).utf8) }
        if try await submitsUnasked(file.form) {
            try Presenter.printOnce(result(), after: "the answers passed")
        } else {
            try await Presenter(invocation: invocation).print(result, of: file.form)
        }
        Output.warn(file.form.givenAnswers.notesOnHiddenFields)
    }

    private func give(_ answers: GivenAnswers) throws {
        if let path = invocation[.defaults] { Output.warn(try answers.readDefaults(at: path)) }
        if let path = invocation[.answers] { try answers.readAnswers(at: path) }
        let settings = try invocation.values(of: .set).map(setting)
        do { try answers.set(settings) } catch { throw Failure("--set: \(error)") }
    }

    private func setting(_ argument: String) throws(Failure) -> (path: String, text: String) {
        let parts = argument.splitAtEqualsSign
        guard parts.count == 2 else { throw invocation.usage("--set takes NAME=VALUE") }
        return (parts[0], parts[1])
    }

    /// Returns false if a person, or a tape, has something to answer or to mend.
    private func submitsUnasked(_ form: Form) async throws -> Bool {
        if !invocation.has(.answers) {
            guard !invocation.has(.replay), await form.givenAnswers.leaveNothingToAsk() else { return false }
            guard form.isValid || !hasTerminal else { return false }
        }
        try await form.givenAnswers.submit()
        return true
    }

    private var hasTerminal: Bool {
        let descriptor = open("/dev/tty", O_RDWR | O_CLOEXEC)
        guard descriptor >= 0 else { return false }
        close(descriptor)
        return true
    }
}
