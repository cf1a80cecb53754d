import Widgets

/// The text of `--help`.
enum Help {
    static let summary = "validated forms in a terminal"

    static let exitStatuses = [
        ("0", "Submitted; or a tape ran to its end with every Expect met"),
        ("1", "Cancelled with Esc, or input ended; no, from confirm; nothing to choose from"),
        ("2", "Cannot start: bad usage, a bad form file or tape, no terminal or an unusable database"),
        ("3", "An answer that was given ahead broke a rule, or an Expect failed"),
        ("4", "Submitted, but the result could not be written"),
        ("124", "--timeout passed, and there was no default"),
        ("128+n", "Ended by signal n"),
    ]

    static func text(for command: Command?) -> String {
        guard let command else {
            return """
                termform: \(summary)

                Usage: termform [COMMAND] [OPTIONS]

                Commands:
                \(table(Command.allCases.map { ($0.usage, $0.summary) }))

                Options of signup:
                \(options(of: .signup))

                Exit status:
                \(table(exitStatuses))

                'termform COMMAND --help' lists a command's options.
                """
        }
        return """
            \(command.summary).

            Usage: termform \(command.usage) [OPTIONS]

            Options:
            \(options(of: command))
            """
    }

    private static func options(of command: Command) -> String {
        table(command.options.map { ($0.usage, $0.summary) })
    }

    private static func table(_ rows: [(name: String, summary: String)]) -> String {
        let indent = 4 + (rows.map(\.name.count).max() ?? 0)
        let lines = rows.flatMap { name, summary in
            summary.wrapped(to: 80 - indent).enumerated().map { index, line in
                let start = index == 0 ? "  \(name)" : ""
                return start + String(repeating: " ", count: indent - start.count) + line
            }
        }
        return lines.joined(separator: "\n")
    }
}

extension Command {
    var usage: String {
        guard let name = operand?.name else { return rawValue }
        return operandCount.lowerBound > 0
            ? "\(rawValue) \(name)" : "\(rawValue) [\(name)\(operandCount.upperBound > 1 ? "..." : "")]"
    }
}
