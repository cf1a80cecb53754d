import TestSupport

/// A command that has run to its end with no terminal.
struct Run {
    let status: Int32?
    let output: String
    let errors: String

    init(_ arguments: [String], input: String = "", environment: [String: String] = [:]) throws {
        let scratch = try Scratch()
        let streams = [try scratch.write("in", input), scratch["out"], scratch["err"]]
        let program = try Program(arguments, streams: streams, environment: environment)
        try waitUntil { program.exitStatus != nil }
        (status, output, errors) = (program.exitStatus, try scratch.read("out"), try scratch.read("err"))
    }
}

func termform(_ arguments: String..., input: String = "", environment: [String: String] = [:]) throws -> Run {
    try Run([Program.termform] + arguments, input: input, environment: environment)
}

func sql(_ path: String, _ statement: String) throws -> String {
    try Run(["sqlite3", "-cmd", ".timeout 5000", path, statement]).output.trimmingCharacters(in: .newlines)
}
