/// The options of all commands.
enum Option: String, CaseIterable {
    case db, debounce, plain, help, version

    /// The options of every command that shows a form.
    static let presentation: [Option] = [.plain]

    var flag: String { "--\(rawValue)" }

    var argument: Argument? {
        switch self {
        case .db: .file("FILE")
        case .debounce: .text("MS")
        case .plain, .help, .version: nil
        }
    }

    var summary: String {
        switch self {
        case .db: "The accounts database; by default $XDG_DATA_HOME/termform/accounts.db"
        case .debounce: "How long typing must pause before a name is looked up; by default 500"
        case .plain: "Ask one question a line, with no escape sequences, for screen readers"
        case .help: "Print help"
        case .version: "Print the version"
        }
    }

    var usage: String { argument.map { "\(flag) \($0.name)" } ?? flag }
}
