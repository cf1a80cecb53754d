import TestSupport
import Testing

struct CommandLineTests {
    @Test(arguments: [
        (["acounts"], "did you mean 'accounts'?"), (["--debonce", "1"], "did you mean '--debounce'?"),
        (["--db"], "--db needs a value"), (["--debounce", "-1"], "whole number of milliseconds"),
        (["accounts", "--debounce=1"], "accounts does not take --debounce"),
        (["signup", "x"], "unexpected argument 'x'"),
        (["--db", "/"], "/ cannot be opened"), (["accounts", "--db", "/no/such.db"], "No such file"),
    ])
    func badUsageNamesTheCause(arguments: [String], words: String) throws {
        let run = try Run([Program.termform] + arguments)
        #expect(run.status == 2)
        #expect(run.errors.contains(words))
        #expect(run.output == "")
    }

    @Test(arguments: ["signup", "accounts", "input", "confirm", "choose", "run", "gallery"])
    func everyCommandHasHelpAndAVersion(command: String) throws {
        #expect(try termform(command, "--help").output.contains("Usage: termform \(command)"))
        #expect(try termform(command, "--version").output == "termform 0.2.0\n")
    }

    @Test func withNoTerminalItNamesTheAlternatives() throws {
        let scratch = try Scratch()
        let run = try termform("--db", scratch["db"])
        #expect(run.status == 2)
        #expect(run.errors.contains("--replay") && run.errors.contains("--answers"))
    }
}
