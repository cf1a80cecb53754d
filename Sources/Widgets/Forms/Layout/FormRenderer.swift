/// Draws a form: its frame, the part of the open page that is in view, and the footer.
@MainActor final class FormRenderer {
    private static let widestFrame = 78

    /// False after the wheel has scrolled, until the next key.
    var followsFocus = true
    private(set) var controlWidth = 0
    private unowned let form: Form
    private var offset = 0
    private var layout: PageLayout?
    private var viewport = Rectangle(size: .standard)

    init(form: Form) {
        self.form = form
    }

    func scroll(by rows: Int) {
        arrange()
        offset += rows
        followsFocus = false
    }

    /// The control on the row that was clicked, and the screen position of its top left.
    func control(at point: Point) -> (Control, Point)? {
        arrange()
        let origin = viewport.origin - Point(row: offset)
        let row = layout?.rows.first { $0.lines.contains(point.row - origin.row) }
        guard viewport.contains(point), let row, let control = row.view as? Control, control.canTakeFocus
        else { return nil }
        return (control, origin + row.area.origin)
    }

    func render(masksSecrets: Bool) -> Screen {
        form.focus.start()
        var canvas = Canvas(size: form.size, masksSecrets: masksSecrets)
        let (frame, footer) = arrange()
        guard let layout else { return canvas.screen }
        if let frame {
            canvas.drawFrame(around: frame, title: heading)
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
        form.drawPanes(on: &canvas)
        let top = frame?.bottom ?? viewport.bottom
        for (index, line) in footer.enumerated() {
            canvas.write(line.text, row: top + index, column: viewport.origin.column, line.role)
        }
        return canvas.screen
    }

    private var heading: String {
        guard form.pages.count > 1 else { return form.title }
        let shown = form.focus.shownPages
        let place = "\((shown.firstIndex(of: form.focus.page) ?? 0) + 1)/\(shown.count)"
        return [form.title, form.pages[form.focus.page].title, place].filter { !$0.isEmpty }.joined(
            separator: " · ")
    }

    /// Lays the form out for its size, giving up padding, then hints, then the frame as room runs out.
    @discardableResult
    private func arrange() -> (frame: Rectangle?, footer: [Notice]) {
        let size = form.areas.form
        let border = size.rows >= 6 && size.columns >= 24 ? 1 : 0
        let width = min(size.columns, Self.widestFrame)
        let page = PageLayout(form.focus.views, width: width - 4 * border)
        var footer = form.footer(width: page.width)
        let footerRoom = border == 1 ? max(1, (size.rows - 4) / 2) : size.rows > 1 && form.hasMessage ? 1 : 0
        footer = Array(footer.prefix(footerRoom))

        let room = size.rows - footer.count
        let padding = page.height + 4 <= room ? border : 0
        let height = min(room, page.height + 2 * (border + padding))
        let top = min(max(size.rows - height - 1, 0) / 2, room - height)
        let frame = Rectangle(row: top, column: (size.columns - width) / 2, rows: height, columns: width)
        viewport = frame.inset(rows: border + padding, columns: 2 * border)
        layout = page
        controlWidth = page.controlWidth
        keepFocusInView(of: page)
        return (border == 1 ? frame : nil, footer)
    }

    private func keepFocusInView(of page: PageLayout) {
        let rows = viewport.size.rows
        if followsFocus, let row = page.rows.first(where: { $0.view === form.focusedControl }) {
            let isFirstControl = page.rows.first { $0.view is Control }?.view === row.view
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

extension Form {
    /// How wide the open page's fields are.
    var controlWidth: Int { renderer.controlWidth }
}
