/// Draws a form: its frame, the part of the open page that is in view, and the footer.
@MainActor final class FormRenderer {
    /// False after the wheel has scrolled, until the next key.
    var followsFocus = true
    private var offset = 0
    private var viewport = Rectangle(size: .standard)

    func scroll(_ content: FormContent, by rows: Int) {
        arrange(content)
        offset += rows
        followsFocus = false
    }

    /// The control on the row that was clicked, and the point within it, unless the click was beside it.
    func control(in content: FormContent, at point: Point) -> (control: Control, point: Point?)? {
        let layout = arrange(content).page
        let onPage = point - viewport.origin + Point(row: offset)
        guard viewport.contains(point), let row = layout.rows.first(where: { $0.lines.contains(onPage.row) }),
            let control = row.view.asControl, control.canTakeFocus
        else { return nil }
        control.controlWidth = layout.controlWidth
        return (control, row.area.contains(onPage) ? onPage - row.area.origin : nil)
    }

    func controlWidth(in content: FormContent) -> Int { arrange(content).page.controlWidth }

    func render(_ content: FormContent, masksSecrets: Bool) -> Screen {
        let (layout, frame, footer) = arrange(content)
        let inlineSize = Size(rows: viewport.bottom + footer.count, columns: content.size.columns)
        var canvas = Canvas(size: content.isInline ? inlineSize : content.size, masksSecrets: masksSecrets)
        if content.isInline && viewport.origin.row > 0 { canvas.write(content.heading, .title) }
        if let frame {
            canvas.drawFrame(around: frame, title: content.heading)
            drawScrollMarks(on: &canvas, frame: frame, contentHeight: layout.height)
        }
        canvas.within(viewport) { canvas in
            let page = Rectangle(row: -offset, column: 0, rows: layout.height, columns: layout.width)
            let inView = offset..<offset + viewport.size.rows
            canvas.within(page) { canvas in
                for row in layout.rows where row.lines.overlaps(inView) {
                    layout.draw(row, on: &canvas)
                }
            }
        }
        if !content.isInline { content.drawPanes(on: &canvas) }
        let top = frame?.bottom ?? viewport.bottom
        for (index, line) in footer.enumerated() {
            canvas.write(
                line.text, row: top + index,
                column: content.isInline ? PageLayout.gutter : viewport.origin.column, line.role)
        }
        return canvas.screen
    }

    /// Lays the form out for its size, giving up padding, then hints, then the frame as room runs out.
    @discardableResult
    private func arrange(_ content: FormContent) -> (page: PageLayout, frame: Rectangle?, footer: [Notice]) {
        if content.isInline { return arrangeInline(content) }
        let size = content.areas.form
        let border = size.rows >= 6 && size.columns >= 24 ? 1 : 0
        let widest = max(size.columns - 4 * border - (size.columns >= 60 && content.panes.isEmpty ? 2 : 0), 0)
        let least = content.panes.isEmpty ? min(max(content.heading.utf8.count + 4, 60), widest) : widest
        var page = PageLayout(content.placements, button: content.button, widths: least...widest)
        page.loosen(content.placements, within: size.rows - 6)
        let width = page.width + 4 * border
        let footerRoom =
            border == 1 ? max(1, (size.rows - 4) / 2) : size.rows > 1 && !content.messages.isEmpty ? 1 : 0
        let footer = Array(content.footer(width: page.width).prefix(footerRoom))

        let room = size.rows - footer.count
        let restingHeight = page.height - page.passingRows
        let padding = restingHeight + 6 <= size.rows ? border : 0
        page.open(content.placements, toHeight: room - 2 * (border + padding))
        let height = min(room, page.height + 2 * (border + padding))
        // The top stays where it is while lists open and messages come and go, if there is room.
        let top = min(max(size.rows - restingHeight - 5, 0) / 3, room - height)
        let frame = Rectangle(row: top, column: (size.columns - width) / 2, rows: height, columns: width)
        viewport = frame.inset(rows: border + padding, columns: 2 * border)
        keepFocusInView(of: page)
        return (page, border == 1 ? frame : nil, footer)
    }

    /// Takes only the rows that are needed. A list leaves half of the terminal to what came before.
    private func arrangeInline(_ content: FormContent) -> (
        page: PageLayout, frame: Rectangle?, footer: [Notice]
    ) {
        let (rows, columns) = (content.size.rows, content.size.columns)
        var page = PageLayout(content.placements, button: content.button, widths: min(60, columns)...columns)
        let footer = Array(content.footer(width: columns - PageLayout.gutter).prefix(max(rows - 2, 0) / 2))
        let top = content.heading.isEmpty || rows < 6 ? 0 : 1
        let room = rows - top - footer.count
        page.open(content.placements, toHeight: min(room, max(rows / 2, 12)))
        viewport = Rectangle(row: top, column: 0, rows: min(page.height, room), columns: page.width)
        keepFocusInView(of: page)
        return (page, nil, footer)
    }

    private func keepFocusInView(of page: PageLayout) {
        let rows = viewport.size.rows
        if followsFocus, let row = page.focusedRow {
            let isFirstControl = page.rows.first { $0.view.asControl != nil }?.view === row.view
            offset = max(min(offset, isFirstControl ? 0 : row.lines.lowerBound), row.lines.upperBound - rows)
            offset = min(offset, max(row.area.origin.row, row.area.origin.row + row.view.focusRow - rows + 1))
        }
        offset = offset.clamped(from: 0, to: page.height - rows)
    }

    private func drawScrollMarks(on canvas: inout Canvas, frame: Rectangle, contentHeight: Int) {
        let column = frame.right - 10
        if offset > 0 { canvas.write(" ↑ more ", row: frame.origin.row, column: column, .quiet) }
        if offset + viewport.size.rows < contentHeight {
            canvas.write(" ↓ more ", row: frame.bottom - 1, column: column, .quiet)
        }
    }
}
