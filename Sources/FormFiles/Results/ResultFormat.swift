import Widgets

/// How a form's result is printed.
package enum ResultFormat: String, CaseIterable {
    case json, env

    /// Refuses, before anything is drawn, a name that this format cannot carry.
    @MainActor package func check(_ file: FormFile) throws(FileFault) {
        guard self == .env else { return }
        for entry in file.entries.all where entry.isOutput {
            guard let fault = ShellNames.fault(in: entry.name) else { continue }
            throw entry.description.fault("'\(entry.name)' cannot be a shell variable: \(fault)")
        }
    }

    /// On a terminal, passwords are masked and no value can command it.
    @MainActor package func text(of file: FormFile, isForTerminal: Bool) -> String {
        let values = file.values(maskingSecrets: isForTerminal)
        let text =
            if self == .env, case .object(let members) = values {
                members.map { "\($0.key)=\($0.value.plainText.shellQuoted)\n" }.joined()
            } else {
                values.json + "\n"
            }
        guard isForTerminal else { return text }
        return text.split(separator: "\n", omittingEmptySubsequences: false).map { String($0).printable }
            .joined(separator: "\n")
    }
}
