import Widgets

/// The manual page, in roff.
enum Manual {
    static var text: String {
        let synopsis = Command.allCases.map { ".B termform \(escaped($0.usage))\n[OPTIONS]" }
        let options = Option.all.map { option in
            let commands = Command.allCases.filter { $0.options.contains(option) }
            let scope =
                commands.count == Command.allCases.count
                ? "" : " (\(commands.map(\.rawValue).joined(separator: ", ")))"
            return (option.usage, option.summary + scope)
        }
        return """
            .TH TERMFORM 1 "" "termform \(packageVersion)"
            .SH NAME
            termform \\- \(Help.summary)
            .SH SYNOPSIS
            \(synopsis.joined(separator: "\n.br\n"))
            .SH DESCRIPTION
            The form is drawn on, and keys are read from, /dev/tty.
            Standard output carries the result and nothing else, and is empty unless the form was submitted.
            Tab and Shift\\-Tab move, Enter goes on or presses, Space toggles and Esc cancels.
            .SH COMMANDS
            \(list(Command.allCases.map { ($0.usage, $0.summary) }))
            .SH OPTIONS
            \(list(options))
            .SH EXIT STATUS
            \(list(Help.exitStatuses))
            .SH SEE ALSO
            Form files, tapes and the server protocol are described in share/doc/termform, beside this page's folder.
            """
    }

    private static func list(_ rows: [(String, String)]) -> String {
        rows.map { ".TP\n.B \(escaped($0))\n\(escaped($1))." }.joined(separator: "\n")
    }

    private static func escaped(_ text: String) -> String { text.replacing("-", with: "\\-") }
}
