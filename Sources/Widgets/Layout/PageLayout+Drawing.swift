extension PageLayout {
    /// Draws a view with its focus bar, label, rule and messages, on a canvas the size of the page.
    func draw(_ row: Row, on canvas: inout Canvas) {
        let isFocused = row.view.asControl?.isFocused == true
        if isFocused && indent > 0 {
            for line in row.lines { canvas.write("┃", row: line, .accent) }
        }
        if let field = row.view.asField {
            let role: Role = isFocused ? .focus : field.isEnabled ? .plain : .quiet
            let lines = isStacked ? field.shownLabel.wrapped(to: width - indent) : [field.shownLabel]
            for (index, line) in lines.enumerated() {
                canvas.write(
                    line, row: row.lines.lowerBound + index, column: min(Self.gutter, indent) + row.inset,
                    role)
            }
        }
        if row.view.isUnderlined {
            let isAtFault = (row.statusBeside ?? row.below.first)?.role == .invalid
            let role: Role = isAtFault ? .invalid : isFocused ? .accent : .quiet
            canvas.fill(
                "─", row: row.area.origin.row + row.view.ruleRow(in: row.area.size), column: indent,
                count: controlWidth, role)
        }
        row.view.controlWidth = controlWidth
        canvas.within(row.area) { row.view.draw(on: &$0) }
        if let status = row.statusBeside {
            canvas.write(status.text, row: row.area.origin.row, column: row.area.right + 2, status.role)
        }
        for (index, line) in row.below.enumerated() {
            canvas.write(line.text, row: row.area.bottom + index, column: indent, line.role)
        }
    }
}
