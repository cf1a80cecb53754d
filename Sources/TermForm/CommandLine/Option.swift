import FormFiles

/// An option of some commands.
struct Option: Equatable {
    let name: String
    let argument: Argument?
    let summary: String
    /// The key of a form file's field that the option stands for.
    var fieldKey: String?

    private init(_ name: String, _ argument: Argument? = nil, _ summary: String) {
        self.name = name
        self.argument = argument
        self.summary = summary
    }

    init(_ key: FieldKey) {
        self.init(key.flagName, key.argument.map(Argument.text), key.summary)
        fieldKey = key.key
    }

    static func == (lhs: Option, rhs: Option) -> Bool { lhs.name == rhs.name }

    var flag: String { "--\(name)" }
    var usage: String { argument.map { "\(flag) \($0.name)" } ?? flag }

    /// Whether an empty value means something, and is not a variable that was never set.
    var mayBeEmpty: Bool { fieldKey != nil || [.default, .answer, .filter].contains(self) }
}

extension Option {
    static var db: Option {
        Option("db", .file("FILE"), "The accounts database; by default $XDG_DATA_HOME/termform/accounts.db")
    }
    static var api: Option {
        Option("api", .text("URL"), "Keep accounts on a server instead; https://, or http:// for loopback")
    }
    static var debounce: Option {
        Option(
            "debounce", .text("MS"), "How long typing must pause before a name is looked up; by default 500")
    }
    static var answers: Option {
        Option(
            "answers", .file("FILE"),
            "Submit the values in a JSON file, with no terminal; - is standard input")
    }
    static var defaults: Option {
        Option("defaults", .file("FILE"), "Start with the values in a JSON file, such as a saved result")
    }
    static var set: Option {
        Option("set", .text("NAME=VALUE"), "Answer a field, such as host or users[0].name; may be repeated")
    }
    static var format: Option {
        Option(
            "format", .choice(ResultFormat.allCases.map { $0.rawValue }),
            "Print a JSON object (the default), or variables: env for shells and systemd, dotenv for Compose")
    }

    static var type: Option {
        Option(
            "type", .text("TYPE"),
            "text (the default), password, email, textarea, path, date, ip, url, integer, number, switch or slider"
        )
    }
    static var `default`: Option {
        Option("default", .text("VALUE"), "The answer to start with; choose --multiple takes several")
    }
    static var check: Option {
        Option(
            "check", .text("COMMAND"),
            "A line for sh -c, which gets the answer on standard input; exit 0 is valid")
    }
    static var answer: Option {
        Option("answer", .text("VALUE"), "Submit this, with no terminal; choose --multiple takes several")
    }
    static var timeout: Option {
        Option(
            "timeout", .text("SECONDS"),
            "If no key is pressed for this long, take the default or exit with 124; under cron, use --answer")
    }
    static var multiple: Option { Option("multiple", nil, "Choose any number, and print one a line") }
    static var columns: Option {
        Option("columns", nil, "Each option is a value, a label and a description, with tabs between")
    }
    static var null: Option {
        Option("null", nil, "Options are read, and choices printed, with NUL after each")
    }
    static var filter: Option {
        Option("filter", .text("QUERY"), "Print every match, best first, with no terminal")
    }

    static var inline: Option {
        Option("inline", nil, "Draw under the cursor, and leave a line for each answer")
    }
    static var plain: Option {
        Option("plain", nil, "Ask one question a line, with no escape sequences, for screen readers")
    }
    static var replay: Option {
        Option("replay", .file("TAPE"), "Play a tape on virtual time, with no terminal")
    }
    static var watch: Option { Option("watch", nil, "With --replay, show the tape being played") }
    static var record: Option {
        Option("record", .file("TAPE"), "Write what is done to a new tape, without passwords")
    }
    static var help: Option { Option("help", nil, "Print help") }
    static var version: Option { Option("version", nil, "Print the version") }

    /// The options of every command that shows a form.
    static var presentation: [Option] { [.plain, .replay, .watch, .record] }

    /// Of each group, only one may be given.
    static var alternatives: [[Option]] {
        [[.db, .api], [.answers, .answer, .filter, .plain, .replay, .record], [.filter, .check]]
    }

    /// Every command's options, each once.
    static var all: [Option] {
        Command.allCases.flatMap { $0.options }.reduce(into: []) { if !$0.contains($1) { $0.append($1) } }
    }

    /// The flags for the keys that some types of field take.
    static func keys(of types: [FieldType]) -> [Option] {
        FieldKey.all.filter { $0.suits(types) }.map(Option.init)
    }
}
