import Widgets

/// The command line, read and checked.
struct Invocation {
    private(set) var namedCommand: Command?
    private(set) var operand = ""
    private var values: [Option: String] = [:]

    var command: Command { namedCommand ?? .signup }

    init(_ arguments: ArraySlice<String>) throws(Failure) {
        var rest = arguments
        var words: [String] = []
        while let argument = rest.popFirst() {
            if argument == "--" {
                words += exchange(&rest, with: [])
            } else if argument.hasPrefix("-") && argument != "-" {
                try readOption(argument == "-h" ? Option.help.flag : argument, then: &rest)
            } else {
                words.append(argument)
            }
        }
        if let name = words.first {
            namedCommand = Command(rawValue: name)
            guard namedCommand != nil else {
                throw usage(
                    "unknown command '\(name)'"
                        + suggestion(for: name, among: Command.allCases.map(\.rawValue)))
            }
        }
        if !has(.help) && !has(.version) { try check(operands: words.dropFirst()) }
    }

    subscript(option: Option) -> String? { values[option] }

    func has(_ option: Option) -> Bool { values[option] != nil }

    func usage(_ problem: String) -> Failure {
        let help = ["termform", namedCommand?.rawValue, "--help"].compactMap { $0 }.joined(separator: " ")
        return Failure(lines: ["termform: \(problem)", "Try '\(help)'."])
    }

    private mutating func readOption(_ argument: String, then rest: inout ArraySlice<String>) throws(Failure)
    {
        let parts = argument.split(separator: "=", maxSplits: 1, omittingEmptySubsequences: false).map(
            String.init)
        guard let option = Option.allCases.first(where: { $0.flag == parts[0] }) else {
            throw usage(
                "unknown option '\(parts[0])'" + suggestion(for: parts[0], among: Option.allCases.map(\.flag))
            )
        }
        guard !has(option) else { throw usage("\(option.flag) is given twice") }
        guard let expected = option.argument else {
            guard parts.count == 1 else { throw usage("\(option.flag) takes no value") }
            values[option] = ""
            return
        }
        let value =
            parts.count == 2 ? parts[1] : rest.first?.hasPrefix("--") == false ? rest.removeFirst() : ""
        guard !value.isEmpty else { throw usage("\(option.flag) needs a value: \(option.usage)") }
        if case .choice(let choices) = expected, !choices.contains(value) {
            throw usage("\(option.flag) takes \(choices.joined(separator: " or ")), not '\(value)'")
        }
        values[option] = value
    }

    private mutating func check(operands: ArraySlice<String>) throws(Failure) {
        var operands = operands
        if let expected = command.operand {
            guard let given = operands.popFirst() else {
                throw usage("\(command.rawValue) needs \(expected.name)")
            }
            operand = given
        }
        if let extra = operands.first { throw usage("unexpected argument '\(extra)'") }
        if let stray = Option.allCases.first(where: { has($0) && !command.options.contains($0) }) {
            throw usage("\(command.rawValue) does not take \(stray.flag)")
        }
        if has(.watch) && !has(.replay) { throw usage("--watch needs --replay TAPE") }
        if let clash = Option.alternatives.map({ $0.filter(has) }).first(where: { $0.count > 1 }) {
            throw usage("\(clash[0].flag) and \(clash[1].flag) cannot be used together")
        }
    }
}
