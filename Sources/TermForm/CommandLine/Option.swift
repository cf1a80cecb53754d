/// The options of all commands.
enum Option: String, CaseIterable {
    case db, debounce, help, version

    var flag: String { "--\(rawValue)" }

    var argument: Argument? {
        switch self {
        case .db: .file("FILE")
        case .debounce: .text("MS")
        case .help, .version: nil
        }
    }

    var summary: String {
        switch self {
        case .db: "The accounts database; by default $XDG_DATA_HOME/termform/accounts.db"
        case .debounce: "How long typing must pause before a name is looked up; by default 500"
        case .help: "Print help"
        case .version: "Print the version"
        }
    }

    var usage: String { argument.map { "\(flag) \($0.name)" } ?? flag }
}
