/// The rows of a wrapped text that are in view. Its work is bounded by its size, not by the text's length.
struct WrappedWindow {
    /// One row: the offsets that it shows, and where the next starts, if there is one.
    private struct Row {
        let shown: Range<Int>
        let next: Int?

        func holds(_ offset: Int) -> Bool { offset >= shown.lowerBound && offset < next ?? .max }
    }

    /// In a longer paragraph, wrapping starts afresh at multiples of this rather than from the paragraph's start.
    private static let reach = 4096

    private(set) var cursorRow = 0
    private var top = 0
    private var size = Size(rows: 1, columns: 1)

    static func rowCount(of editor: LineEditor, width: Int, upTo limit: Int) -> Int {
        rows(of: editor, from: 0, width: width).prefix(limit).count { _ in true }
    }

    /// The place some rows above or below the cursor, in a column that is by default the cursor's own.
    static func offset(in editor: LineEditor, rowsFromCursor count: Int, column: Int?, width: Int) -> (
        offset: Int, column: Int
    ) {
        var row = row(of: editor, holding: editor.cursor, width: width)
        let column = column ?? text(of: editor, row.shown.lowerBound..<editor.cursor).displayWidth
        for _ in 0..<abs(count) {
            guard
                let target = count > 0 ? row.next : row.shown.lowerBound > 0 ? row.shown.lowerBound - 1 : nil
            else { break }
            row =
                count > 0
                ? Self.row(of: editor, from: target, width: width)
                : Self.row(of: editor, holding: target, width: width)
        }
        return (offset(in: editor, row: row, column: column), column)
    }

    /// Scrolls as little as keeps the cursor in view and the window full.
    mutating func follow(_ editor: LineEditor, cursor: Int, size: Size) {
        self.size = size
        let start = { (offset: Int) in
            Self.row(of: editor, holding: offset, width: size.columns).shown.lowerBound
        }
        let topWithAtFoot = { (offset: Int) in
            (1..<max(size.rows, 1)).reduce(start(offset)) { below, _ in start(max(below - 1, 0)) }
        }
        top = start(min(top, cursor))
        let shown = Array(Self.rows(of: editor, from: top, width: size.columns).prefix(size.rows))
        if !shown.contains(where: { $0.holds(cursor) }) {
            top = topWithAtFoot(cursor)
        } else if shown.count < size.rows {
            top = topWithAtFoot(editor.end)
        }
    }

    mutating func draw(_ editor: LineEditor, showsCursor: Bool, on canvas: inout Canvas) {
        var hasMore = false
        for (index, row) in Self.rows(of: editor, from: top, width: size.columns).prefix(size.rows)
            .enumerated()
        {
            canvas.write(Self.text(of: editor, row.shown), row: index)
            hasMore = row.next != nil
            guard showsCursor, row.holds(editor.cursor) else { continue }
            cursorRow = index
            canvas.placeCursor(
                row: index, column: Self.text(of: editor, row.shown.lowerBound..<editor.cursor).displayWidth)
        }
        if top > 0 { canvas.write("↑", row: size.rows, column: size.columns - 2, .quiet) }
        if hasMore { canvas.write("↓", row: size.rows, column: size.columns - 1, .quiet) }
    }

    func offset(in editor: LineEditor, at point: Point) -> Int {
        let rows = Array(
            Self.rows(of: editor, from: editor.boundary(from: top), width: size.columns).prefix(point.row + 1)
        )
        return rows.last.map { Self.offset(in: editor, row: $0, column: point.column) } ?? 0
    }

    private static func text(of editor: LineEditor, _ range: Range<Int>) -> String {
        let scalars = editor.text.unicodeScalars[
            editor.index(at: range.lowerBound)..<editor.index(at: range.upperBound)]
        return String(String.UnicodeScalarView(scalars.map { $0 == "\t" ? " " : $0 }))
    }

    private static func offset(in editor: LineEditor, row: Row, column: Int) -> Int {
        var (used, offset) = (0, row.shown.lowerBound)
        for character in text(of: editor, row.shown) {
            used += character.displayWidth
            guard used <= column, row.holds(offset + character.utf8.count) else { break }
            offset += character.utf8.count
        }
        return offset
    }

    private static func rows(of editor: LineEditor, from start: Int, width: Int) -> some Sequence<Row> {
        sequence(first: row(of: editor, from: start, width: width)) {
            $0.next.map { row(of: editor, from: $0, width: width) }
        }
    }

    private static func row(of editor: LineEditor, holding offset: Int, width: Int) -> Row {
        let mark = editor.boundary(from: offset / reach * reach)
        let start =
            editor.lineStart(before: offset, reach: reach)
            ?? (mark <= offset ? mark : editor.boundary(from: (offset / reach - 1) * reach))
        return rows(of: editor, from: start, width: width).first { $0.holds(offset) }
            ?? Row(shown: offset..<offset, next: nil)
    }

    /// Breaks after a space where it can, and leaves a column for the cursor.
    private static func row(of editor: LineEditor, from start: Int, width: Int) -> Row {
        var (used, offset) = (0, start)
        var afterSpace: Int?
        for character in editor.text[editor.index(at: start)...] {
            let next = offset + character.utf8.count
            if character.utf8.last == 0x0a { return Row(shown: start..<offset, next: next) }
            used += character.displayWidth
            if used >= width && offset > start {
                return Row(shown: start..<(afterSpace ?? offset), next: afterSpace ?? offset)
            }
            if character == " " { afterSpace = next }
            offset = next
        }
        return Row(shown: start..<offset, next: nil)
    }
}
