extension PageLayout {
    /// Draws a view with its focus mark, label and messages, on a canvas the size of the page.
    func draw(_ row: Row, on canvas: inout Canvas) {
        let top = row.lines.lowerBound
        let isFocused = row.view.asControl?.isFocused == true
        if isFocused && indent > 0 {
            canvas.write("›", row: top, column: row.view.asField == nil ? indent - Self.gutter : 0, .focus)
        }
        if let field = row.view.asField {
            let role: Role = isFocused ? .focus : field.isEnabled ? .plain : .quiet
            for (index, line)
                in (isStacked ? field.shownLabel.wrapped(to: width - indent) : [field.shownLabel])
                .enumerated()
            {
                canvas.write(line, row: top + index, column: min(Self.gutter, indent) + row.inset, role)
            }
        }
        row.view.controlWidth = controlWidth
        canvas.within(row.area) { row.view.draw(on: &$0) }
        if let status = row.statusBeside {
            canvas.write(status.text, row: row.area.origin.row, column: row.area.right + 1, status.role)
        }
        for (index, line) in row.below.enumerated() {
            canvas.write(line.text, row: row.area.bottom + index, column: indent, line.role)
        }
    }
}
