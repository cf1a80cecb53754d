/// A framed view that stands beside a form, or under it on a narrow screen. It takes no keys.
public struct Pane: Sendable {
    /// The words on its frame.
    public let title: String
    /// What it shows. The last pane's view gets all the height that is left.
    public let view: View

    /// Creates a pane.
    public init(_ title: String, _ view: View) {
        self.title = title
        self.view = view
    }
}

extension FormContent {
    /// How the screen is divided between the form and its panes.
    var areas: (form: Size, panes: Rectangle) {
        let (rows, columns) = (size.rows, size.columns)
        guard !panes.isEmpty, columns >= 72 || rows >= 20 else {
            return (size, Rectangle(size: Size(rows: 0, columns: 0)))
        }
        guard columns >= 72 else {
            let own = Size(rows: rows / 2, columns: columns)
            return (own, Rectangle(row: own.rows, column: 0, rows: rows - own.rows, columns: columns))
        }
        let own = Size(rows: rows, columns: min(columns / 2, 78))
        return (own, Rectangle(row: 0, column: own.columns, rows: rows - 1, columns: columns - own.columns))
    }

    func drawPanes(on canvas: inout Canvas) {
        var rest = areas.panes
        for (index, pane) in panes.enumerated() where rest.size.rows >= 3 {
            let wanted = pane.view.height(forWidth: rest.size.columns - 4) + 2
            let rows = index == panes.count - 1 ? rest.size.rows : min(wanted, rest.size.rows)
            let frame = Rectangle(origin: rest.origin, size: Size(rows: rows, columns: rest.size.columns))
            canvas.drawFrame(around: frame, title: pane.title)
            canvas.within(frame.inset(rows: 1, columns: 2)) { pane.view.draw(on: &$0) }
            rest = Rectangle(
                row: frame.bottom, column: rest.origin.column, rows: rest.size.rows - rows,
                columns: rest.size.columns)
        }
    }
}
