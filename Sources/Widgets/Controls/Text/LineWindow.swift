/// The stretch of a line that is in view. Its work is bounded by its width, not by the line's length.
struct LineWindow {
    /// The offset of the first character shown.
    private var start = 0
    private var width = 0
    private var isMasked = false

    /// Scrolls as little as keeps the cursor in view and the window full.
    mutating func follow(_ editor: LineEditor, cursor: Int, width: Int, isMasked: Bool) {
        self.width = width
        self.isMasked = isMasked
        let underCursor = editor.text[editor.index(at: cursor)...].first.map(columns) ?? 1
        let earliest = offset(in: editor, columns: width - underCursor, before: cursor)
        let latest = min(cursor, offset(in: editor, columns: width - 1, before: editor.end))
        start = editor.boundary(from: start.clamped(from: earliest, to: latest))
    }

    /// Draws the text, and returns the cursor's column.
    func draw(_ editor: LineEditor, on canvas: inout Canvas) -> Int {
        var (column, offset, cursorColumn) = (0, start, 0)
        for character in editor.text[editor.index(at: start)...] {
            let next = column + columns(of: character)
            guard next <= width || column == 0 else { break }
            canvas.write(isMasked ? "•" : String(character), column: column)
            column = next
            offset += character.utf8.count
            if offset <= editor.cursor { cursorColumn = column }
        }
        // Text that goes on out of sight says so on the rule.
        if start > 0 { canvas.write("‹", row: 1, .quiet) }
        if offset < editor.end { canvas.write("›", row: 1, column: width - 1, .quiet) }
        return cursorColumn
    }

    /// The offset of the character that is shown in a column.
    func offset(in editor: LineEditor, atColumn column: Int) -> Int {
        var used = 0
        let index = editor.text[editor.index(at: editor.boundary(from: start))...].firstIndex {
            used += columns(of: $0)
            return used > column
        }
        return index.map(editor.offset) ?? editor.end
    }

    private func columns(of character: Character) -> Int { isMasked ? 1 : character.displayWidth }

    private func offset(in editor: LineEditor, columns room: Int, before end: Int) -> Int {
        var (used, offset) = (0, end)
        for character in editor.text[..<editor.index(at: end)].reversed() {
            used += columns(of: character)
            guard used <= room else { break }
            offset -= character.utf8.count
        }
        return offset
    }
}
