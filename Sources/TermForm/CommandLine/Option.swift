import FormFiles

/// The options of all commands.
enum Option: String, CaseIterable {
    case db, api, debounce, answers, format, plain, replay, watch, record, help, version

    /// The options of every command that shows a form.
    static let presentation: [Option] = [.plain, .replay, .watch, .record]

    /// Of each group, only one may be given.
    static let alternatives: [[Option]] = [[.db, .api], [.answers, .plain, .replay, .record]]

    var flag: String { "--\(rawValue)" }

    var argument: Argument? {
        switch self {
        case .db, .answers: .file("FILE")
        case .format: .choice(ResultFormat.allCases.map(\.rawValue))
        case .api: .text("URL")
        case .debounce: .text("MS")
        case .replay, .record: .file("TAPE")
        case .plain, .watch, .help, .version: nil
        }
    }

    var summary: String {
        switch self {
        case .db: "The accounts database; by default $XDG_DATA_HOME/termform/accounts.db"
        case .api: "Keep accounts on a server instead; https://, or http:// for loopback"
        case .debounce: "How long typing must pause before a name is looked up; by default 500"
        case .answers: "Submit the values in a JSON file, with no terminal; - is standard input"
        case .format: "Print a JSON object (the default), or name='value' lines for eval"
        case .plain: "Ask one question a line, with no escape sequences, for screen readers"
        case .replay: "Play a tape on virtual time, with no terminal"
        case .watch: "With --replay, show the tape being played"
        case .record: "Write what is done to a new tape, without passwords"
        case .help: "Print help"
        case .version: "Print the version"
        }
    }

    var usage: String { argument.map { "\(flag) \($0.name)" } ?? flag }
}
