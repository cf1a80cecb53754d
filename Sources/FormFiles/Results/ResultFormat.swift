import Widgets

/// How a form's result is printed.
package enum ResultFormat: String, CaseIterable {
    case json, env

    /// Refuses, before anything is drawn, a name that this format cannot carry.
    @MainActor package func check(_ file: FormFile) throws(FileFault) {
        guard self == .env,
            let entry = file.entries.all.first(where: { $0.isOutput && !Self.isShellName($0.name) })
        else { return }
        throw entry.description.fault(
            "'\(entry.name)' cannot be a shell variable; for --format env use letters, digits and _, and no digit first"
        )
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

    private static func isShellName(_ name: String) -> Bool {
        name.utf8.enumerated().allSatisfy { index, byte in
            byte.isASCIILetter || byte == UInt8(ascii: "_") || index > 0 && byte.isASCIIDigit
        }
    }
}
