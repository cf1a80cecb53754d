import Widgets

/// Which names can be given a value by `eval` in sh and bash.
enum ShellNames {
    /// Their values are run as arithmetic, as a prompt or as a command, any of which can start a program.
    private static let evaluated: Set = [
        "BASHPID", "BASH_ALIASES", "BASH_CMDS", "BASH_ENV", "HISTCMD", "MAILCHECK", "MAILPATH", "OPTIND",
        "PROMPT_COMMAND", "PS0", "PS1", "PS2", "PS4", "RANDOM", "SECONDS", "SRANDOM",
    ]

    /// The shell refuses these a value, or keeps its own in them.
    private static let reserved: Set = [
        "_", "BASHOPTS", "BASH_ARGC", "BASH_ARGV", "BASH_COMMAND", "BASH_LINENO", "BASH_MONOSECONDS",
        "BASH_SOURCE", "BASH_SUBSHELL", "BASH_VERSINFO", "DIRSTACK", "EPOCHREALTIME", "EPOCHSECONDS", "EUID",
        "FUNCNAME", "GROUPS", "LINENO", "PIPESTATUS", "PPID", "SHELLOPTS", "UID",
    ]

    /// Why a name cannot be used, and what to do about it.
    static func fault(in name: String) -> String? {
        if evaluated.contains(name) { return "a shell would evaluate its value; for --format env rename it" }
        if reserved.contains(name) { return "bash keeps it for itself; for --format env rename it" }
        return spellingFault(in: name, format: .env)
    }

    /// Why no `$name` could stand for a variable.
    static func spellingFault(in name: String, format: ResultFormat) -> String? {
        let isWord = name.utf8.allSatisfy { $0.isASCIILetter || $0.isASCIIDigit || $0 == UInt8(ascii: "_") }
        if isWord && name.utf8.first?.isASCIIDigit == false { return nil }
        return "for --format \(format.rawValue) use letters, digits and _, and no digit first"
    }
}
