import CLinux
import Glibc
import Widgets

@main
enum TermFormCommand {
    static func main() async {
        Output.prepare()
        // A core would hold the passwords that were typed.
        forbid_core_dumps()
        // If it were left ignored, no check's exit status could be learnt.
        signal(SIGCHLD, SIG_DFL)
        // A file-size limit should fail a write, which is reported, rather than end the process.
        signal(SIGXFSZ, SIG_IGN)
        do {
            try await run(Invocation(arguments()))
            exit(0)
        } catch {
            let failure = Failure(explaining: error)
            failure.report()
            exit(failure.status.rawValue)
        }
    }

    /// `CommandLine.arguments` repairs what is not UTF-8, which would make it another name or another answer.
    private static func arguments() throws(Failure) -> ArraySlice<String> {
        var arguments: ArraySlice<String> = []
        for index in (0..<Int(CommandLine.argc)).dropFirst() {
            guard let text = CommandLine.unsafeArgv[index].flatMap({ String(validatingCString: $0) }) else {
                let way = arguments.first == "choose" ? "; options on standard input may be any bytes" : ""
                throw Failure("argument \(index) is not UTF-8 text, so it would be misread\(way)")
            }
            arguments.append(text)
        }
        return arguments
    }

    @MainActor private static func run(_ invocation: Invocation) async throws {
        if invocation.has(.help) { return try Output.print(Help.text(for: invocation.namedCommand)) }
        if invocation.has(.version) { return try Output.print("termform \(packageVersion)") }
        switch invocation.command {
        case .signup: try await SignupCommand(invocation: invocation).run()
        case .gallery: try await Presenter(invocation: invocation).present(Gallery().form) {}
        case .input: try await QuestionCommand(invocation: invocation).input()
        case .confirm: try await QuestionCommand(invocation: invocation).confirm()
        case .choose: try await ChooseCommand(invocation: invocation).run()
        case .run: try await RunCommand(invocation: invocation).run()
        case .manual: try Output.print(Manual.text)
        case .completions:
            guard let shell = Shell(rawValue: invocation.operands[0]) else {
                throw invocation.usage("there are no completions for '\(invocation.operands[0])'")
            }
            try Output.print(shell.completions)
        case .accounts: try AccountsCommand(invocation: invocation).run()
        }
    }
}
