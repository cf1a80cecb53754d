/// Finishes a line of text from some suggestions, as a shell does.
@MainActor final class Completer {
    private static let mostRows = 6

    let suggestions = Suggestions()
    /// Only text that the user has typed is completed, so that Tab passes through a default and leaves it alone.
    var isActive = false
    /// The end of a text that suggestions are matched against.
    private let lastWord: (String) -> String

    init(lastWord: @escaping (String) -> String = { $0 }) {
        self.lastWord = lastWord
    }

    /// What all the suggestions that fit go on with, if anything.
    func addition(to text: String) -> String? {
        let candidates = candidates(for: text)
        guard !text.isEmpty, let first = candidates.first, let last = candidates.last else { return nil }
        let shared = zip(first.unicodeScalars, last.unicodeScalars).prefix { $0 == $1 }.map { $0.0 }
        let rest = shared.dropFirst(lastWord(text).unicodeScalars.count)
        return rest.isEmpty ? nil : String(String.UnicodeScalarView(rest))
    }

    func rowCount(for text: String) -> Int {
        let count = candidates(for: text).count
        return count > 1 ? min(count, Self.mostRows) : 0
    }

    /// Draws the addition faintly after the cursor, and the choices under the rule.
    func draw(for text: String, after column: Int?, on canvas: inout Canvas) {
        if let column, let addition = addition(to: text) { canvas.write(addition, column: column, .quiet) }
        let (candidates, rows) = (candidates(for: text), canvas.size.rows - 2)
        for (row, word) in candidates.prefix(max(rows, 0)).enumerated() {
            let isCut = row == rows - 1 && candidates.count > rows
            canvas.write(
                isCut ? "… and \(candidates.count - row) more" : word.truncated(to: canvas.size.columns),
                row: row + 2, .quiet)
        }
    }

    private func candidates(for text: String) -> ArraySlice<String> {
        isActive ? suggestions.words.starting(with: lastWord(text)) : []
    }
}
