extension Screen {
    /// The screen as a picture, on a dark background.
    public func svg(theme: Theme = .standard) -> String {
        Self.svgDocument(size: size, elements: svgShapes(theme: theme))
    }

    /// The text and the lines, each as an element that carries its own place and colour.
    func svgShapes(theme: Theme) -> [String] {
        (0..<size.rows).flatMap { row in
            runs(inRow: row).map { element(for: $0, row: row, theme: theme) }
        }
    }

    /// A bar where the cursor stands, or `nil` if it is hidden or would cut through a button.
    var svgCursor: String? {
        guard let cursor, role(at: cursor) != .button else { return nil }
        let (x, y) = (cursor.column * Self.cellWidth, cursor.row * Self.cellHeight)
        return #"<path d="M\#(x + 1) \#(y + 1)v16" stroke="\#(Self.foreground)" stroke-width="2"/>"#
    }

    static func svgDocument(size: Size, elements: [String]) -> String {
        let (width, height) = (size.columns * Self.cellWidth + 20, size.rows * Self.cellHeight + 20)
        return """
            <svg xmlns="http://www.w3.org/2000/svg" width="\(width)" height="\(height)" viewBox="-10 -10 \(width) \(height)" \
            font-family="DejaVu Sans Mono, Menlo, Consolas, monospace" font-size="14.95" xml:space="preserve">
            <rect x="-10" y="-10" width="\(width)" height="\(height)" rx="8" fill="\(Self.background)"/>
            \(elements.joined(separator: "\n"))
            </svg>

            """
    }

    private static let (cellWidth, cellHeight) = (9, 18)
    private static let (background, foreground) = ("#16161a", "#dcdcdc")

    /// Lines are drawn as paths, which join whatever the font: from the cell's top left, with `W` for the width.
    private static let lines: [Unicode.Scalar: (path: String, weight: Int)] = [
        "─": ("m0 9.5hW", 1), "━": ("m0 9.5hW", 3), "│": ("m4.5 0v18", 1), "┃": ("m4.5 0v18", 3),
        "╭": ("m9 9.5q-4.5 0-4.5 4.5v4", 1), "╮": ("m0 9.5q4.5 0 4.5 4.5v4", 1),
        "╰": ("m9 9.5q-4.5 0-4.5-4.5v-5", 1), "╯": ("m0 9.5q4.5 0 4.5-4.5v-5", 1),
    ]

    /// Stretches of one role. A line, a gap or a wide character ends one, so that a font's own widths shift nothing after it.
    private func runs(inRow row: Int) -> [ArraySlice<Cell>] {
        var (rest, runs) = (trimmedCells(inRow: row), [ArraySlice<Cell>]())
        while let start = rest.firstIndex(where: { $0.base != " " }) {
            rest = rest[start...]
            let first = rest[start]
            var run = rest.prefix(2)
            if Self.lines[first.base] != nil {
                run = "─━".unicodeScalars.contains(first.base) ? rest.prefix { $0 == first } : rest.prefix(1)
            } else if first.width != 2 {
                run = rest.prefix { $0.role == first.role && $0.width != 2 && Self.lines[$0.base] == nil }
                let gap = run.indices.dropLast().first { run[$0].base == " " && run[$0 + 1].base == " " }
                if let gap { run = run[..<gap] }
            }
            runs.append(run)
            rest = rest[run.endIndex...]
        }
        return runs
    }

    private func element(for run: ArraySlice<Cell>, row: Int, theme: Theme) -> String {
        let style = theme[run[run.startIndex].role]
        let isReversed = style.emphasis.contains(.reverse)
        // A browser drops a final space, and would stretch the letters over it.
        let run = !isReversed && run.last?.scalars == [" "] && run.last?.width == 1 ? run.dropLast() : run
        var text = ""
        for cell in run {
            if let entity = ["&": "&amp;", "<": "&lt;", ">": "&gt;"][cell.base] {
                text += entity + String(String.UnicodeScalarView(cell.scalars.dropFirst()))
            } else {
                cell.write(to: &text)
            }
        }
        let color = style.color?.css ?? Self.foreground
        let (x, y, length) = (
            run.startIndex % size.columns * Self.cellWidth, row * Self.cellHeight, run.count * Self.cellWidth
        )
        let looks: [(Style.Emphasis, String)] = [
            (.bold, #" font-weight="bold""#), (.dim, #" opacity="0.55""#),
            (.underline, #" text-decoration="underline""#),
        ]
        let attributes = looks.filter { style.emphasis.contains($0.0) }.map(\.1).joined()
        if let line = Self.lines[run[run.startIndex].base] {
            let path = line.path.split(separator: "W", omittingEmptySubsequences: false).joined(
                separator: "\(length)")
            let opacity = style.emphasis.contains(.dim) ? #" opacity="0.4""# : ""
            return
                #"<path d="M\#(x) \#(y)\#(path)" fill="none" stroke="\#(color)" stroke-width="\#(line.weight)"\#(opacity)/>"#
        }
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
