import Widgets

extension FormFile {
    /// Submits a file of answers, with the same rules, checks and defaults as on a terminal.
    func submit(answersAt path: String) throws {
        let answers = Node(value: try JSON(contentsOf: path), file: TextFile.name(of: path))
        var strays: [String] = []
        var refusals: [Int: String] = [:]
        for (name, node) in try answers.members() {
            guard let index = indexOfName[name] else {
                // Looking for a likely name is slow, and after a few it is no longer a slip of the hand.
                let mend = strays.count < 10 ? suggestion(for: name, among: entries.lazy.map(\.name)) : ""
                strays.append(node.fault("the form has no such field\(mend)").description)
                continue
            }
            do throws(Refusal) {
                if node.value != .null { try entries[index].control.accept(node.value) }
            } catch {
                refusals[index] = error.description
            }
        }

        Replay(form).submit()
        let faults = entries.enumerated().compactMap { index, entry in
            let field = entry.control.field
            return field.isHidden
                ? nil
                : (refusals[index] ?? field.verdict.fault).map { "\(answers.file): \(entry.name): \($0)" }
        }
        guard faults.isEmpty, strays.isEmpty, form.outcome == .submitted else {
            throw Failure(lines: strays + faults, status: .refused)
        }
    }
}
