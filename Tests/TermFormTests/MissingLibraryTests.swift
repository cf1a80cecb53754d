import TestSupport
import Testing

/// Libraries are opened on first use, so one that is missing must stop only what needs it, and say so.
struct MissingLibraryTests {
    let scratch: Scratch

    init() throws {
        scratch = try Scratch()
    }

    /// An empty file that is found first cannot be loaded.
    private func lacking(_ libraries: String...) throws -> [String: String] {
        for library in libraries { try scratch.write(library, "") }
        return ["LD_LIBRARY_PATH": scratch.path]
    }

    @Test func aPlainQuestionNeedsNone() throws {
        let environment = try lacking("libpcre2-8.so.0", "libsqlite3.so.0", "libzxcvbn.so.0", "libcrypt.so.1")
        #expect(try termform("input", "--answer", "x", environment: environment).output == "x\n")
    }

    @Test(arguments: [["--pattern", ".*"], ["--type", "email"]])
    func aPatternThatCannotBeRunPassesNothing(flags: [String]) throws {
        let command = [Program.termform, "input", "--answer", "a@b.example"] + flags
        let run = try Run(command, environment: lacking("libpcre2-8.so.0"))
        #expect(run.output == "")
        #expect(run.errors.contains("libpcre2-8 is not installed"))
    }

    @Test(arguments: ["libsqlite3.so.0", "libzxcvbn.so.0", "libcrypt.so.1"])
    func noAccountIsMade(library: String) throws {
        let keys = #"Type "ada" Tab Type "plum-Orb41" Tab Type "plum-Orb41" Tab Space Sleep 1 Ctrl+S Sleep 1"#
        let name = library.prefix { $0 != "." }
        let tape = try scratch.write("signup.tape", #"\#(keys) Expect "\#(name) is not installed""#)
        let run = try termform("--replay", tape, environment: lacking(library, "libcrypt.so.2"))
        #expect(run.errors == "")
        #expect(run.output == "")
    }
}
