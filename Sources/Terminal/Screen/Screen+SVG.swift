extension Screen {
    /// The screen as a picture, on a dark background.
    public func svg(theme: Theme = .standard) -> String {
        let (width, height) = (size.columns * Self.cellWidth + 20, size.rows * Self.cellHeight + 20)
        let elements = (0..<size.rows).flatMap { row in
            runs(inRow: row).map { element(for: $0, row: row, theme: theme) }
        }
        return """
            <svg xmlns="http://www.w3.org/2000/svg" width="\(width)" height="\(height)" viewBox="-10 -10 \(width) \(height)" \
            font-family="DejaVu Sans Mono, Menlo, Consolas, monospace" font-size="15" xml:space="preserve">
            <rect x="-10" y="-10" width="\(width)" height="\(height)" rx="8" fill="\(Self.background)"/>
            \(elements.joined(separator: "\n"))
            </svg>

            """
    }

    private static let (cellWidth, cellHeight) = (9, 18)
    private static let (background, foreground) = ("#16161a", "#dcdcdc")

    /// Stretches of one role. A wide character ends one, so that a font's own widths shift nothing after it.
    private func runs(inRow row: Int) -> [ArraySlice<Cell>] {
        var (rest, runs) = (trimmedCells(inRow: row), [ArraySlice<Cell>]())
        while let start = rest.firstIndex(where: { $0.base != " " }) {
            rest = rest[start...]
            let run =
                rest[start].width == 2
                ? rest.prefix(2) : rest.prefix { $0.role == rest[start].role && $0.width != 2 }
            runs.append(run)
            rest = rest[run.endIndex...]
        }
        return runs
    }

    private func element(for run: ArraySlice<Cell>, row: Int, theme: Theme) -> String {
        var text = ""
        for cell in run {
            if let entity = ["&": "&amp;", "<": "&lt;", ">": "&gt;"][cell.base] {
                text += entity + String(String.UnicodeScalarView(cell.scalars.dropFirst()))
            } else {
                cell.write(to: &text)
            }
        }
        let style = theme[run[run.startIndex].role]
        let color = style.color?.css ?? Self.foreground
        let (x, y, length) = (
            run.startIndex % size.columns * Self.cellWidth, row * Self.cellHeight, run.count * Self.cellWidth
        )
        let isReversed = style.emphasis.contains(.reverse)
        let looks: [(Style.Emphasis, String)] = [
            (.bold, #" font-weight="bold""#), (.dim, #" opacity="0.55""#),
            (.underline, #" text-decoration="underline""#),
        ]
        let attributes = looks.filter { style.emphasis.contains($0.0) }.map(\.1).joined()
        let box =
            isReversed
            ? #"<rect x="\#(x)" y="\#(y)" width="\#(length)" height="\#(Self.cellHeight)" fill="\#(color)"/>"#
            : ""
        return box
            + #"<text x="\#(x)" y="\#(y + 14)" textLength="\#(length)" fill="\#(isReversed ? Self.background : color)"\#(attributes)>\#(text)</text>"#
    }
}

extension Color {
    fileprivate var css: String { "rgb(\(rgb >> 16),\(rgb >> 8 & 0xff),\(rgb & 0xff))" }
}
