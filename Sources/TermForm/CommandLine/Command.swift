/// The commands. This file and `Option` are the one description that parsing and help are made from.
enum Command: String, CaseIterable {
    case signup, accounts

    var summary: String {
        switch self {
        case .signup: "Show the signup form (the default)"
        case .accounts: "Print one JSON line for each account, without hashes"
        }
    }

    /// The argument that the command needs, if any.
    var operand: Argument? { nil }

    var options: [Option] {
        let own: [Option] =
            switch self {
            case .signup: [.db, .debounce]
            case .accounts: [.db]
            }
        return own + [.help, .version]
    }
}

/// What follows a command or an option.
enum Argument {
    case file(String)
    case text(String)
    case choice([String])

    var name: String {
        switch self {
        case .file(let name), .text(let name): name
        case .choice(let choices): choices.joined(separator: "|")
        }
    }
}
