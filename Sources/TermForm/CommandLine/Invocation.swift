import Widgets

/// The command line, read and checked.
struct Invocation {
    private(set) var namedCommand: Command?
    private(set) var operands: [String] = []
    private var given: [(option: Option, value: String)] = []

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
        operands = Array(words.dropFirst())
        if !has(.help) && !has(.version) { try check() }
    }

    subscript(option: Option) -> String? { given.first { $0.option == option }?.value }

    func has(_ option: Option) -> Bool { self[option] != nil }

    func values(of option: Option) -> [String] { given.filter { $0.option == option }.map { $0.value } }

    /// The options that stand for a field's keys.
    var fieldKeys: [(key: String, value: String)] {
        given.compactMap { option, value in
            option.fieldKey.map { ($0, option.argument == nil ? "true" : value) }
        }
    }

    func usage(_ problem: String) -> Failure {
        let help = ["termform", namedCommand?.rawValue, "--help"].compactMap { $0 }.joined(separator: " ")
        return Failure(lines: ["termform: \(problem)", "Try '\(help)'."])
    }

    private mutating func readOption(_ argument: String, then rest: inout ArraySlice<String>) throws(Failure)
    {
        let parts = argument.splitAtEqualsSign
        guard let option = Command.allCases.lazy.flatMap({ $0.options }).first(where: { $0.flag == parts[0] })
        else {
            throw usage(
                "unknown option '\(parts[0])'" + suggestion(for: parts[0], among: Option.all.map(\.flag))
            )
        }
        guard let expected = option.argument else {
            guard parts.count == 1 else { throw usage("\(option.flag) takes no value") }
            return given.append((option, ""))
        }
        let value =
            parts.count == 2 ? parts[1] : rest.first?.hasPrefix("--") == false ? rest.removeFirst() : nil
        guard let value, !value.isEmpty || option.mayBeEmpty else {
            throw usage("\(option.flag) needs a value: \(option.usage)")
        }
        if case .choice(let choices) = expected, !choices.contains(value) {
            throw usage("\(option.flag) takes \(choices.joined(separator: " or ")), not '\(value)'")
        }
        given.append((option, value))
    }

    private func isRepeatable(_ option: Option) -> Bool {
        option == .set || has(.multiple) && [.default, .answer].contains(option)
    }

    private func check() throws(Failure) {
        if operands.count < command.operandCount.lowerBound {
            throw usage("\(command.rawValue) needs \(command.operand?.name ?? "")")
        }
        if let extra = operands.dropFirst(command.operandCount.upperBound).first {
            throw usage("unexpected argument '\(extra)'")
        }
        guard !given.isEmpty else { return }
        let known = command.options
        for (option, _) in given {
            guard known.contains(option) else {
                throw usage("\(command.rawValue) does not take \(option.flag)")
            }
            guard isRepeatable(option) || values(of: option).count == 1 else {
                throw usage("\(option.flag) is given twice")
            }
        }
        if has(.watch) && !has(.replay) { throw usage("--watch needs --replay TAPE") }
        if let clash = Option.alternatives.map({ $0.filter(has) }).first(where: { $0.count > 1 }) {
            throw usage("\(clash[0].flag) and \(clash[1].flag) cannot be used together")
        }
    }
}

extension String {
    /// What is before the first `=`, and what is after it if there is one, even a combining mark.
    var splitAtEqualsSign: [String] {
        unicodeScalars.split(separator: "=", maxSplits: 1, omittingEmptySubsequences: false).map(String.init)
    }
}
