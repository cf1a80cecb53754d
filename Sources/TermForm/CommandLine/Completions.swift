import FormFiles

/// Completion scripts for shells.
enum Shell: String, CaseIterable {
    case bash, zsh, fish

    var completions: String {
        switch self {
        case .bash: Self.bashScript
        case .zsh: Self.zshScript
        case .fish: Self.fishScript
        }
    }

    private static let commands = Command.allCases.map(\.rawValue)

    private static var bashScript: String {
        let reply = { (argument: Argument?) in
            switch argument {
            case .file: "files=1"
            case .choice(let choices): "words='\(choices.joined(separator: " "))'"
            case .text, nil: ":"
            }
        }
        let byOption = Option.all.filter { $0.argument != nil }.map {
            "        *\\ \($0.flag)\\ *) \(reply($0.argument)) ;;"
        }
        let byCommand = Command.allCases.flatMap { command in
            let names = command == .signup ? "signup\\ *\\ -* | -*\\ *\\ -*" : "\(command.rawValue)\\ *\\ -*"
            return ["        \(names)) words='\(command.options.map(\.flag).joined(separator: " "))' ;;"]
                + (command.operand.map { ["        \(command.rawValue)\\ *) \(reply($0)) ;;"] } ?? [])
        }
        return """
            _termform() {
                local words= files=
                case "${COMP_WORDS[1]} $3 $2" in
            \((byOption + byCommand).joined(separator: "\n"))
                    *) ((COMP_CWORD > 1)) || words='\(commands.joined(separator: " "))' ;;
                esac
                [[ $files ]] && compopt -o default
                mapfile -t COMPREPLY < <(compgen -W "$words" -- "$2")
            }
            complete -F _termform termform
            """
    }

    private static var zshScript: String {
        let action = { (argument: Argument) in
            switch argument {
            case .file(let name): ":\(name):_files"
            case .choice(let choices): ":choice:(\(choices.joined(separator: " ")))"
            case .text(let name): ":\(name): "
            }
        }
        let cases = Command.allCases.map { command in
            let options = command.options.map { option in
                let summary = option.summary.replacing("]", with: "\\]")
                return "\(option.flag)[\(summary)]\(option.argument.map(action) ?? "")"
            }
            let specifications =
                options
                + (command.operand.map { [(command.operandCount.upperBound > 1 ? "*" : "1") + action($0)] }
                    ?? [])
            let (pattern, skip) = (
                command == .signup ? "signup | -*" : command.rawValue,
                "[[ $words[2] == -* ]] || { shift words; ((CURRENT--)) }"
            )
            return
                "    \(pattern))\n        \(skip)\n        _arguments \(specifications.map(\.shellQuoted).joined(separator: " \\\n            ")) ;;"
        }
        return """
            #compdef termform
            if ((CURRENT == 2)) && [[ $words[2] != -* ]]; then
                local -a names=(\(Command.allCases.map { "\($0.rawValue):\($0.summary)".shellQuoted }.joined(separator: " ")))
                _describe command names
                return
            fi
            case $words[2] in
            \(cases.joined(separator: "\n"))
            esac
            """
    }

    private static var fishScript: String {
        let flags = { (argument: Argument) in
            switch argument {
            case .file: " -r -F"
            case .choice(let choices): " -x -a '\(choices.joined(separator: " "))'"
            case .text: " -x"
            }
        }
        let lines = Command.allCases.flatMap { command in
            let others = commands.filter { $0 != command.rawValue }.joined(separator: " ")
            let condition =
                command == .signup
                ? "not __fish_seen_subcommand_from \(others)"
                : "__fish_seen_subcommand_from \(command.rawValue)"
            let start = "complete -c termform -n '\(condition)'"
            return [
                "complete -c termform -n __fish_use_subcommand -a \(command.rawValue) -d \(command.summary.shellQuoted)"
            ]
                + command.options.map {
                    "\(start) -l \($0.name)\($0.argument.map(flags) ?? "") -d \($0.summary.shellQuoted)"
                }
                + (command.operand.map { [start + flags($0)] } ?? [])
        }
        return (["complete -c termform -f"] + lines).joined(separator: "\n")
    }
}
