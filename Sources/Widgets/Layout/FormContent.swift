/// All that is to be drawn of a form at one moment.
@MainActor struct FormContent {
    let size: Size
    let heading: String
    /// The open page's views, hidden ones too.
    let placements: [Placement]
    let button: View?
    let isInline: Bool
    let panes: [Pane]
    /// The most urgent first.
    let messages: [Notice]
    let keyHints: [String]

    /// The lines under the frame: messages, then as many key hints as fit.
    func footer(width: Int) -> [Notice] {
        let lines = messages.flatMap { message in
            message.text.wrapped(to: width).map { Notice($0, message.role) }
        }
        return lines + [Notice(hintLine(width: width), .quiet)]
    }

    private func hintLine(width: Int) -> String {
        var line = ""
        for hint in keyHints {
            let longer = line.isEmpty ? hint : line + " · " + hint
            if longer.utf8.count <= width || longer.displayWidth <= width { line = longer }
        }
        return line
    }
}
