/// The part of the screen that a view draws on. Whatever falls outside it is cut off, and text is always
/// made safe for the terminal.
public struct Canvas {
    package private(set) var screen: Screen
    private var bounds: Rectangle
    private var clip: Rectangle

    /// Whether the picture leaves the terminal, as a screenshot does, and so must show no secret.
    public let masksSecrets: Bool

    package init(size: Size, masksSecrets: Bool) {
        screen = Screen(size: size)
        bounds = Rectangle(size: size)
        clip = bounds
        self.masksSecrets = masksSecrets
    }

    /// The room that the view has.
    public var size: Size { bounds.size }

    /// The view's rows that are not scrolled out of sight.
    public var visibleRows: Range<Int> {
        let top = clip.origin.row - bounds.origin.row
        return top..<top + clip.size.rows
    }

    /// Writes text on one row, and returns the column after it.
    @discardableResult
    public mutating func write(_ text: String, row: Int = 0, column: Int = 0, _ role: Role = .plain) -> Int {
        var point = bounds.origin + Point(row: row, column: column)
        text.forEachCell { cell in
            put(cell, at: point, role)
            point.column += Int(cell.width)
            return point.column < clip.right
        }
        return point.column - bounds.origin.column
    }

    /// Repeats a narrow character along a row.
    public mutating func fill(
        _ character: Unicode.Scalar, row: Int = 0, column: Int = 0, count: Int, _ role: Role = .plain
    ) {
        let line = Rectangle(
            origin: bounds.origin + Point(row: row, column: column), size: Size(rows: 1, columns: count))
        let shown = line.intersection(clip)
        guard shown.size.rows > 0, shown.size.columns > 0 else { return }
        let start = shown.origin.row * screen.size.columns + shown.origin.column
        guard case .glyph(1) = Appearance(character) else { return }
        screen.cells.withUnsafeMutableBufferPointer { cells in
            cells[start..<start + shown.size.columns].update(repeating: Cell(character, role: role))
        }
    }

    /// Gives the character in a cell another role.
    package mutating func restyle(row: Int = 0, column: Int, _ role: Role) {
        let point = bounds.origin + Point(row: row, column: column)
        guard clip.contains(point) else { return }
        put(screen.cells[point.row * screen.size.columns + point.column], at: point, role)
    }

    /// Whether something has been drawn in a cell.
    package func isMarked(row: Int = 0, column: Int) -> Bool {
        let point = bounds.origin + Point(row: row, column: column)
        return clip.contains(point)
            && screen.cells[point.row * screen.size.columns + point.column].base != " "
    }

    /// Shows the cursor at a place.
    public mutating func placeCursor(row: Int = 0, column: Int) {
        let point = bounds.origin + Point(row: row, column: column)
        if clip.contains(point) { screen.cursor = point }
    }

    package mutating func draw(_ picture: Screen) {
        for (index, cell) in picture.cells.enumerated() where cell.width > 0 {
            let (row, column) = index.quotientAndRemainder(dividingBy: picture.size.columns)
            put(cell, at: bounds.origin + Point(row: row, column: column), cell.role)
        }
        if let cursor = picture.cursor { placeCursor(row: cursor.row, column: cursor.column) }
    }

    /// Narrows the canvas to an area while `draw` runs.
    package mutating func within(_ area: Rectangle, draw: (inout Canvas) -> Void) {
        let outer = (bounds, clip)
        bounds = Rectangle(origin: bounds.origin + area.origin, size: area.size)
        clip = clip.intersection(bounds)
        draw(&self)
        (bounds, clip) = outer
    }

    package mutating func drawFrame(around area: Rectangle, title: String) {
        within(area) { canvas in
            let (bottom, right) = (area.size.rows - 1, area.size.columns - 1)
            canvas.fill("─", count: right, .quiet)
            canvas.fill("─", row: bottom, count: right, .quiet)
            for row in 0..<area.size.rows {
                let (first, last): (Unicode.Scalar, Unicode.Scalar) =
                    row == 0 ? ("╭", "╮") : row == bottom ? ("╰", "╯") : ("│", "│")
                canvas.put(Cell(first), at: canvas.bounds.origin + Point(row: row), .quiet)
                canvas.put(Cell(last), at: canvas.bounds.origin + Point(row: row, column: right), .quiet)
            }
            if !title.isEmpty { canvas.write(" \(title.truncated(to: right - 6)) ", column: 2, .title) }
        }
    }

    @inline(__always) private mutating func put(_ cell: Cell, at point: Point, _ role: Role) {
        guard clip.contains(point), point.column + Int(cell.width) <= clip.right else { return }
        let index = point.row * screen.size.columns + point.column
        var cell = cell
        cell.role = role
        screen.cells[index] = cell
        if cell.width == 2 { screen.cells[index + 1] = Cell(cell.base, width: 0, role: role) }
    }
}
