/// The commands. This file and `Option` are the one description that parsing, help, the manual page
/// and the completions are made from.
enum Command: String, CaseIterable {
    case signup, accounts, run, gallery, manual, completions

    var summary: String {
        switch self {
        case .signup: "Show the signup form (the default)"
        case .accounts: "Print one JSON line for each account, without hashes"
        case .run: "Show a form that a JSON file describes, and print its values"
        case .gallery: "Show every control beside a live log of its events"
        case .manual: "Print the manual page"
        case .completions: "Print a shell's completion script"
        }
    }

    /// The argument that the command needs, if any.
    var operand: Argument? {
        switch self {
        case .run: .file("FORM")
        case .completions: .choice(Shell.allCases.map(\.rawValue))
        default: nil
        }
    }

    var options: [Option] {
        let own: [Option] =
            switch self {
            case .signup: [.db, .api, .debounce] + Option.presentation
            case .run: [.answers, .format] + Option.presentation
            case .gallery: Option.presentation
            case .accounts: [.db]
            case .manual, .completions: []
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
