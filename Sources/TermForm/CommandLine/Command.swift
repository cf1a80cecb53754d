import FormFiles

/// The commands. This file and `Option` are the one description that parsing, help, the manual page
/// and the completions are made from.
enum Command: String, CaseIterable {
    case signup, accounts, input, confirm, choose, run, gallery, manual, completions

    var summary: String {
        switch self {
        case .signup: "Show the signup form (the default)"
        case .accounts: "Print one JSON line for each account, without hashes"
        case .input: "Ask for one value, and print it"
        case .confirm: "Ask for yes (exit 0) or no (exit 1)"
        case .choose: "Pick from the arguments or the lines of standard input, and print the choice"
        case .run: "Show a form that a JSON file describes, and print its values"
        case .gallery: "Show every control beside a live log of its events"
        case .manual: "Print the manual page"
        case .completions: "Print a shell's completion script"
        }
    }

    /// The argument that the command takes, if any.
    var operand: Argument? {
        switch self {
        case .input, .confirm: .text("LABEL")
        case .choose: .text("OPTION")
        case .run: .file("FORM")
        case .completions: .choice(Shell.allCases.map(\.rawValue))
        default: nil
        }
    }

    var operandCount: ClosedRange<Int> {
        switch self {
        case .input, .confirm: 0...1
        case .choose: 0...Int.max
        default: operand == nil ? 0...0 : 1...1
        }
    }

    var options: [Option] {
        let own: [Option] =
            switch self {
            case .signup: [.db, .api, .debounce, .inline] + Option.presentation
            case .run: [.answers, .defaults, .set, .format, .inline] + Option.presentation
            case .input: [.type, .check] + Option.keys(of: FieldType.inputTypes) + Self.questionOptions
            case .confirm:
                Option.keys(of: [.switch]).filter { ["label", "help"].contains($0.fieldKey) }
                    + Self.questionOptions
            case .choose:
                [.multiple, .columns, .null, .filter, .check] + Option.keys(of: [.multiselect])
                    + Self.questionOptions
            case .gallery: Option.presentation
            case .accounts: [.db]
            case .manual, .completions: []
            }
        return own + [.help, .version]
    }

    private static var questionOptions: [Option] { [.default, .answer, .timeout] + Option.presentation }
}

/// What follows a command or an option.
enum Argument: Equatable {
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
