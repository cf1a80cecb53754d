/// A field in words, for someone who cannot see where it is or what it holds.
extension Field {
    /// The label, and the rows that the field is in, from the innermost.
    var spokenName: String {
        let rows = lineage.compactMap { view -> String? in
            guard let list = view.container as? Repeated else { return nil }
            let owner = list.title.isEmpty || list.title == label ? "" : " of \(list.title)"
            return "row \(list.number(of: view))\(owner)"
        }
        return ([label.isEmpty ? "Answer" : label] + rows).joined(separator: ", ")
    }

    var spokenAnswer: String {
        guard !answerText.isEmpty else { return "empty" }
        guard !isSecret else { return "hidden" }
        let summary = summary(width: 60)
        let words = summary.isEmpty ? answerText.asOneLine.truncated(to: 60) : summary
        let lineCount = answerText.utf8.count { $0 == 0x0a } + 1
        return lineCount > 1 ? "\(lineCount) lines, \(words)" : words
    }

    /// What an empty line would do. It goes by the verdict, so it is right for any rule.
    var spokenDefault: String? {
        let isUnanswered = fieldNode.isTyped ? answerText.isEmpty : isEmpty
        if isUnanswered && fieldNode.isBreakingRule { return "required" }
        if !answerText.isEmpty { return "default \(spokenAnswer)" }
        return verdict.isValid ? "optional" : nil
    }
}
