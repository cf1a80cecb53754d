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

    /// The room for the bar that shows the focus.
    static let gutter = 2
    private static let leastControl = 28
    private static let statusRoom = 24

    let width: Int
    /// The column in which controls start.
    let indent: Int
    let controlWidth: Int
    /// Whether the page is too narrow for labels to stand beside their controls.
    let isStacked: Bool
    private(set) var rows: [Row] = []
    private(set) var focusedRow: Row?
    private(set) var height = 0
    /// The rows that are there only because of where the focus is.
    private(set) var passingRows = 0
    private let button: View?
    /// The blank lines under each rule.
    private var spacing = 0

    /// Takes the width that the views need, within some bounds.
    init(_ placements: [Placement], button: View?, widths: ClosedRange<Int>) {
        var (labelWidth, wanted, otherWidth) = (0, Self.leastControl, 0)
        for placement in placements where placement.view.isShown {
            let inset = placement.depth * Self.gutter
            guard let field = placement.view.asField else {
                otherWidth = max(otherWidth, Self.gutter + inset + placement.view.preferredWidth)
                continue
            }
            labelWidth = max(labelWidth, field.labelWidth + inset)
            wanted = max(wanted, field.preferredWidth)
        }
        let labelRoom = Self.gutter + labelWidth + (labelWidth > 0 ? 2 : 0)
        isStacked =
            labelWidth > 0
            && labelRoom + min(wanted, max(Self.leastControl, widths.upperBound / 2)) - 6 > widths.upperBound
        indent = isStacked ? (widths.upperBound > 8 ? Self.gutter : 0) : labelRoom
        let needed = max(indent + wanted + Self.statusRoom, otherWidth, Self.gutter + labelWidth)
        width = needed.clamped(from: widths.lowerBound, to: widths.upperBound)
        let room = width - indent
        // A message can go below, so the control's needs come first; and a sliver is no use to it.
        controlWidth = room - wanted < Self.statusRoom / 2 ? room : max(wanted, room - Self.statusRoom)
        self.button = button
        arrange(placements)
    }

    /// Puts a blank line under each rule, if the page would still be no higher than a limit with a list open.
    mutating func loosen(_ placements: [Placement], within limit: Int) {
        guard height - passingRows < limit else { return }
        let listRoom = rows.contains { $0.view.asField?.asList != nil } ? 8 : 0
        guard height - passingRows + rows.count(where: { $0.view.isUnderlined }) + listRoom <= limit else {
            return
        }
        spacing = 1
        arrange(placements)
    }

    /// Lets the view with the focus open into some rows, and into any more up to the page's being this high.
    mutating func open(_ placements: [Placement], toHeight limit: Int) {
        guard let view = focusedRow?.view, view.wantedExtraRows > 0 else { return }
        let others = height - max(view.extraRows, 1)
        let least = min(8, limit - (focusedRow?.lines.count ?? 0) + max(view.extraRows, 1))
        let granted = max(min(view.wantedExtraRows, max(limit - others, least)), 1)
        guard exchange(&view.extraRows, with: granted) != granted else { return }
        arrange(placements)
    }

    private mutating func arrange(_ placements: [Placement]) {
        (rows, focusedRow, height, passingRows) = ([], nil, 0, 0)
        rows.reserveCapacity(placements.count + 1)
        for placement in placements where placement.view.isShown {
            guard placement.view.asContainer?.title.isEmpty != true else { continue }
            add(placement.view, inset: isStacked ? 0 : placement.depth * Self.gutter)
        }
        if let button, button.isShown {
            height = max(height, rows.last.map { $0.area.bottom + 1 } ?? 0)
            add(button, inset: 0)
        }
        height = rows.suffix(2).map { $0.lines.upperBound }.max() ?? 0
    }

    private mutating func add(_ view: View, inset: Int) {
        if view.joinsPreviousView, let previous = rows.last {
            guard !previous.view.isUnderlined || view.asControl != nil else {
                return addOverRule(view, of: previous)
            }
            height = previous.lines.upperBound
        }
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
        // A rule sets a view off from the next as a blank line does, and a message takes that line's place.
        let restingBottom =
            area.origin.row
            + (view.isUnderlined ? view.ruleRow(in: area.size) + 1 + spacing : area.size.rows + 1)
        height = max(row.lines.upperBound + (view.wantedExtraRows > 0 ? 1 : 0), restingBottom)
        passingRows += height - restingBottom
        if view.asControl?.isFocused == true { focusedRow = row }
        rows.append(row)
    }

    /// A bar lies over the rule of the field that it measures.
    private mutating func addOverRule(_ view: View, of previous: Row) {
        let line = previous.area.origin.row + previous.view.ruleRow(in: previous.area.size)
        let area = Rectangle(row: line, column: indent, rows: 1, columns: width - indent)
        rows.append(Row(view: view, inset: 0, lines: line..<line + 1, area: area))
    }

    private func annotate(_ row: inout Row, for field: Field) {
        var below = field.isFocused && !field.shownHelp.isEmpty ? Notice(field.shownHelp, .quiet) : nil
        if let status = field.status {
            if status.text.displayWidth < width - row.area.right - 1 {
                row.statusBeside = status
            } else {
                below = status
            }
        }
        guard let below else { return }
        row.below = below.text.wrapped(to: width - indent).map { Notice($0, below.role) }
    }
}
