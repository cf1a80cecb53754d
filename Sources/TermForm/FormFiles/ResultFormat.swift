import Widgets

/// How a form's result is printed.
enum ResultFormat: String, CaseIterable {
    case json, env

    /// Refuses, before anything is drawn, a name that this format cannot carry.
    @MainActor func check(_ file: FormFile) throws(FileFault) {
        guard self == .env,
            let entry = file.entries.first(where: { $0.isOutput && !Self.isShellName($0.name) })
        else { return }
        throw entry.node.fault(
            "'\(entry.name)' cannot be a shell variable; for --format env use letters, digits and _, and no digit first"
        )
    }

    /// On a terminal, passwords are masked and no value can command it.
    @MainActor func text(of file: FormFile, isForTerminal: Bool) -> String {
        let members = file.results.map { entry in
            let field = entry.control.field
            return JSON.Member(
                key: entry.name,
                value: isForTerminal && field.isSecret && !field.isEmpty
                    ? .string("********") : entry.control.value())
        }
        let text =
            self == .json
            ? JSON.object(members).encoded + "\n"
            : members.map { "\($0.key)=\($0.value.plainText.shellQuoted)\n" }.joined()
        guard isForTerminal else { return text }
        return text.split(separator: "\n", omittingEmptySubsequences: false).map { String($0).printable }
            .joined(separator: "\n")
    }

    private static func isShellName(_ name: String) -> Bool {
        name.utf8.enumerated().allSatisfy { index, byte in
            byte.isASCIILetter || (index == 0 ? "_" : "_0123456789").utf8.contains(byte)
        }
    }
}
