import Glibc

/// One frame: what a terminal would show.
public struct Screen: Equatable, Sendable, CustomStringConvertible {
    /// The number of rows and columns.
    public let size: Size
    /// Where the cursor stands, or `nil` if it is hidden.
    public internal(set) var cursor: Point?
    var cells: [Cell]

    init(size: Size) {
        self.size = size
        cells = Array(repeating: Cell(), count: size.rows * size.columns)
    }

    /// The rows as text, without trailing blanks.
    public var lines: [String] { (0..<size.rows).map(line) }

    /// The whole screen as text.
    public var description: String { lines.joined(separator: "\n") }

    /// Whether some row shows this text.
    public func contains(_ text: String) -> Bool {
        position(of: text) != nil
    }

    /// Where this text first appears.
    public func position(of text: String) -> Point? {
        let wanted = text.printable
        // Beyond ASCII, a character has more than one spelling.
        let letters = wanted.utf8.allSatisfy(UTF8.isASCII) ? Array(wanted.unicodeScalars) : []
        for row in 0..<size.rows {
            let cells = trimmedCells(inRow: row)
            guard letters.allSatisfy({ letter in cells.contains { $0.base == letter } }) else { continue }
            let line = line(row)
            guard
                let start = line.indices.first(where: {
                    line[$0] == wanted.first && line[$0...].hasPrefix(wanted)
                })
            else { continue }
            return Point(row: row, column: String(line[..<start]).displayWidth)
        }
        return nil
    }

    /// The role of the text at a point on the screen.
    public func role(at point: Point) -> Role {
        cells[point.row * size.columns + point.column].role
    }

    /// The indices at which this screen differs from another of its size.
    func cells(differingFrom other: Screen) -> [Int] {
        var indices: [Int] = []
        for start in stride(from: 0, to: cells.count, by: max(size.columns, 1)) {
            let row = start..<start + size.columns
            guard !cells[row].hasSameBytes(as: other.cells[row]) else { continue }
            indices += row.filter { cells[$0] != other.cells[$0] }
        }
        return indices
    }

    private func line(_ row: Int) -> String {
        var text = ""
        for cell in trimmedCells(inRow: row) {
            cell.write(to: &text)
        }
        return text
    }

    func trimmedCells(inRow row: Int) -> ArraySlice<Cell> {
        let start = row * size.columns
        var end = start + size.columns
        while end > start, cells[end - 1].base == " " { end -= 1 }
        return cells[start..<end]
    }
}

extension ArraySlice<Cell> {
    fileprivate func hasSameBytes(as other: Self) -> Bool {
        withUnsafeBytes { own in
            other.withUnsafeBytes { memcmp(own.baseAddress!, $0.baseAddress!, own.count) == 0 }
        }
    }
}
