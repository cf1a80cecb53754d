import Widgets

/// How a form's result is printed.
package enum ResultFormat: String, CaseIterable {
    case json, env, dotenv

    @MainActor func checkNames(of items: [FormItem]) throws(FileFault) {
        guard self != .json else { return }
        let variables = try VariableName.all(in: items)
        for variable in variables {
            let name = variable.example
            let fault =
                self == .env ? ShellNames.fault(in: name) : ShellNames.spellingFault(in: name, format: self)
            guard let fault else { continue }
            throw variable.description.fault("'\(name)' cannot be a shell variable: \(fault)")
        }
        try VariableName.refuseCollisions(among: variables)
    }

    /// On a terminal, passwords are masked and no value can command it.
    @MainActor package func text(of form: Form, isForTerminal: Bool) -> String {
        let values = form.output { field in
            let data = field.printedData(isForTerminal: isForTerminal)
            // A multiselect is one variable, so the only lists that are left are rows.
            return self == .json ? data : .string(data?.plainText ?? "")
        }
        let text = self == .json ? values.json + "\n" : assignments(of: values, at: []).joined()
        guard isForTerminal else { return text }
        return text.split(separator: "\n", omittingEmptySubsequences: false).map { String($0).printable }
            .joined(separator: "\n")
    }

    private func assignments(of value: FormValue, at path: [String]) -> [String] {
        switch value {
        case .object(let members):
            return members.flatMap { assignments(of: $0.value, at: path + [$0.key]) }
        case .array(let rows):
            return rows.enumerated().flatMap { assignments(of: $1, at: path + ["\($0)"]) }
        default:
            let word = self == .env ? value.plainText.shellQuoted : value.plainText.dotenvQuoted
            return ["\(path.joined(separator: "_"))=\(word)\n"]
        }
    }
}
