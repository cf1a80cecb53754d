/// One line for each answer, which is what an inline form leaves behind.
@MainActor struct AnswerSummary {
    let screen: Screen

    init(_ fields: [Field], columns: Int) {
        let labelWidth = min(fields.map { $0.labelWidth }.max() ?? 0, columns * 2 / 3)
        let start = labelWidth == 0 ? 2 : labelWidth + 4
        var canvas = Canvas(size: Size(rows: fields.count, columns: columns), masksSecrets: true)
        for (row, field) in fields.enumerated() {
            canvas.write("✓", row: row, .valid)
            canvas.write(field.shownLabel.truncated(to: labelWidth), row: row, column: 2, .title)
            // The length of a secret is not left in the scrollback.
            let answer =
                field.isSecret ? (field.isEmpty ? "" : "••••••••") : field.summary(width: columns - start)
            canvas.write(answer, row: row, column: start, .accent)
        }
        screen = canvas.screen
    }
}
