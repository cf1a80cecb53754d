import Matching

/// The stretch of an open list that is in view.
@MainActor struct OptionWindow {
    /// The rank of the first option shown.
    private(set) var top = 0
    /// False after the wheel has scrolled, until the pointer moves.
    var followsPointer = true
    private var shownFilter: String?

    /// Whether matches for the present filter have been on screen.
    func hasShown<Value>(_ picker: OptionPicker<Value>) -> Bool { shownFilter == picker.filter }

    mutating func scroll(by rows: Int) {
        top += rows
        followsPointer = false
    }

    /// Keeps the pointer in view, and the window full.
    mutating func arrange<Value>(_ picker: OptionPicker<Value>, rows: Int) {
        if followsPointer { top = top.clamped(from: picker.pointer - rows + 1, to: picker.pointer) }
        top = top.clamped(from: 0, to: picker.count - rows)
    }

    mutating func draw<Value>(_ picker: OptionPicker<Value>, on canvas: inout Canvas, tick: (Value) -> Bool?)
    {
        arrange(picker, rows: canvas.size.rows)
        if !picker.isStale { shownFilter = picker.filter }
        let end = min(top + canvas.size.rows, picker.count)
        // One more at each end, since an option is cut so as to tell it from its neighbours.
        let ranks = max(top - 1, 0)..<min(end + 1, picker.count)
        let options = ranks.map { picker.options.list[picker.index(atRank: $0)] }
        let labelWidth = options.reduce(0) { max($0, $1.description.isEmpty ? 0 : $1.label.displayWidth) }
        for rank in top..<end {
            let (row, place) = (rank - top, rank - ranks.lowerBound)
            let (option, isPointed) = (options[place], rank == picker.pointer)
            let role: Role = option.isDisabled ? .quiet : isPointed ? .focus : .plain
            if isPointed {
                canvas.write("›", row: row, .focus)
                canvas.placeCursor(row: row, column: 0)
            }
            var start = 2
            if let isTicked = tick(option.value) {
                let box = isTicked ? "[x] " : option.isDisabled ? "[-] " : "[ ] "
                start = canvas.write(box, row: row, column: start, isTicked ? .accent : .quiet)
            }
            let room = canvas.size.columns - start - 2
            let neighbours = [place - 1, place + 1].filter(options.indices.contains).map { options[$0].label }
            let labelEnd = draw(
                option.label, matching: picker.query, among: neighbours, role, row: row,
                columns: start..<start + max(room, 1), on: &canvas)
            let words = option.isDisabled && option.description.isEmpty ? "unavailable" : option.description
            let column = max(labelEnd, start + min(labelWidth, room / 2)) + 2
            if start + room - column >= 4 {
                canvas.write(words.truncated(to: start + room - column), row: row, column: column, .quiet)
            }
        }
        if top > 0 { canvas.write("↑", column: canvas.size.columns - 1, .quiet) }
        if end < picker.count {
            canvas.write("↓", row: canvas.size.rows - 1, column: canvas.size.columns - 1, .quiet)
        }
    }

    /// Draws a label with the letters that matched marked, and returns the column after it.
    private func draw(
        _ label: String, matching query: Query, among neighbours: [String], _ role: Role, row: Int,
        columns: Range<Int>, on canvas: inout Canvas
    ) -> Int {
        let matched = query.isEmpty ? [] : query.matchedScalars(in: label)
        let shared = neighbours.map { zip(label.unicodeScalars, $0.unicodeScalars).prefix { $0 == $1 }.count }
        let cut = label.fitted(to: columns.count, keeping: matched.last ?? shared.max() ?? 0)
        let end = canvas.write(cut.text, row: row, column: columns.lowerBound, role)
        for offset in matched.compactMap(cut.offset(of:)) {
            let before = String(cut.text.unicodeScalars.prefix(offset))
            canvas.restyle(row: row, column: columns.lowerBound + before.displayWidth, .match)
        }
        return end
    }
}
