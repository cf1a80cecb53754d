/// Where each view of a page goes, in rows from the page's top.
@MainActor struct PageLayout {
    struct Row {
        let view: View
        /// How far the view's label is set in, for the groups around it.
        let inset: Int
        /// The row's first line, and the one after its message.
        var lines: Range<Int>
        var area: Rectangle
        var statusBeside: Notice?
        /// A message too long to stand beside the field, or its help.
        var below: [Notice] = []
    }

    /// The room for the mark that shows the focus.
    static let gutter = 2
    private static let roomyControl = 28
    private static let widestLabel = 28

    let width: Int
    /// The column in which controls start.
    let indent: Int
    let controlWidth: Int
    /// Whether the page is too narrow for labels to stand beside their controls.
    let isStacked: Bool
    private(set) var rows: [Row] = []
    private(set) var focusedRow: Row?
    private(set) var height = 0

    init(_ placements: [Placement], button: View, width: Int) {
        var labelWidth = 0
        for placement in placements {
            guard let field = placement.view.asField, field.isShown else { continue }
            labelWidth = max(labelWidth, field.labelWidth + placement.depth * Self.gutter)
        }
        self.width = width
        isStacked =
            labelWidth > Self.widestLabel || Self.gutter + labelWidth + 2 + Self.roomyControl / 2 > width
        indent = isStacked ? (width > 8 ? Self.gutter : 0) : Self.gutter + labelWidth + 2
        controlWidth = min(width - indent, max(Self.roomyControl, width - indent - 26))
        rows.reserveCapacity(placements.count + 1)
        for placement in placements where placement.view.isShown {
            guard placement.view.asContainer?.title.isEmpty != true else { continue }
            add(placement.view, inset: isStacked ? 0 : placement.depth * Self.gutter)
        }
        if button.isShown { add(button, inset: 0) }
        height = rows.last?.lines.upperBound ?? 0
    }

    private mutating func add(_ view: View, inset: Int) {
        if view.joinsPreviousView, let previous = rows.last { height = previous.lines.upperBound }
        let field = view.asField
        let top = height
        let column = view.isIndented ? indent : min(Self.gutter, indent) + inset
        let columns = field == nil ? width - column : controlWidth
        let labelLines = isStacked ? field?.shownLabel.wrapped(to: width - indent).count ?? 0 : 0
        let area = Rectangle(
            row: top + labelLines, column: column, rows: view.height(forWidth: columns), columns: columns)
        var row = Row(view: view, inset: inset, lines: top..<area.bottom, area: area)
        if let field { annotate(&row, for: field) }
        row.lines = top..<area.bottom + row.below.count
        // A message takes the place of the blank line that follows a view, so the others seldom move.
        height = max(row.lines.upperBound, area.bottom + 1)
        if view.asControl?.isFocused == true { focusedRow = row }
        rows.append(row)
    }

    private func annotate(_ row: inout Row, for field: Field) {
        var below = field.isFocused && !field.shownHelp.isEmpty ? Notice(field.shownHelp, .quiet) : nil
        if let status = field.status {
            if status.text.displayWidth < width - row.area.right {
                row.statusBeside = status
            } else if status != Field.plainApproval {
                below = status
            }
        }
        guard let below else { return }
        row.below = below.text.wrapped(to: width - indent).map { Notice($0, below.role) }
    }
}
