/// Shows screens under the cursor, in only the rows that they need. It never learns where on the terminal that
/// is, so every move is relative, and it never touches a row above its first.
@MainActor package final class InlineDisplay: Display {
    private static let pasteOn = "\u{1b}[?2004h"
    private static let pasteOff = "\u{1b}[?2004l"

    private let terminal: TTY
    private let capabilities: Capabilities
    private var output = ""
    /// What is on the terminal, and where the cursor is in it.
    private var shown: [ArraySlice<Cell>] = []
    private var cursor = Point()
    private var role = Role.plain
    private var isCursorHidden = false
    private var columns = 0
    private var theme = Theme([:])
    private var styles: [Role: String] = [:]
    private var isOpen = false
    /// The row from which a rescue would erase.
    private var rescuedRow: Int?

    package init(on terminal: TTY) throws(TerminalError) {
        self.terminal = terminal
        capabilities = try Capabilities(for: terminal)
    }

    /// The last column is left free, since terminals differ on what writing there does.
    package var size: Size {
        let size = terminal.size
        return Size(rows: size.rows, columns: max(size.columns - 1, 1))
    }

    package func open() {
        if exchange(&isOpen, with: true) {
            // After a stop that could not be prepared for, the shell has written under the form.
            (shown, cursor) = ([], Point())
        }
        startFreshLine()
        output += Self.pasteOn
        if terminal.effects.contains(.holdsOutput) { HeldOutput.hold() }
    }

    package func show(_ screen: Screen, theme newTheme: Theme) {
        guard isOpen else { return }
        if newTheme != theme || columns != terminal.fullSize.columns {
            (theme, styles) = (newTheme, [:])
            erase()
        }
        draw(screen)
        if let place = screen.cursor { move(to: place) }
        if exchange(&isCursorHidden, with: screen.cursor == nil) != isCursorHidden {
            output += capabilities[isCursorHidden ? "civis" : "cnorm"]
        }
        flush()
    }

    package func forget() {
        erase()
    }

    package func makeRoomForOutput() -> Bool {
        guard isOpen, HeldOutput.hasOutput, terminal.isOwned else { return false }
        erase()
        flush()
        HeldOutput.release()
        startFreshLine()
        HeldOutput.hold()
        return true
    }

    package func leave(_ remains: Screen?) {
        guard exchange(&isOpen, with: false) else { return }
        erase()
        output += Self.pasteOff + (exchange(&isCursorHidden, with: false) ? capabilities["cnorm"] : "")
        flush()
        HeldOutput.release()
        if let remains {
            draw(remains)
            move(to: Point(row: remains.size.rows))
            (shown, cursor) = ([], Point())
            flush()
        }
        Rescue.setReset("")
        rescuedRow = nil
    }

    package func close() {}

    /// A line's worth of spaces wraps only if the cursor was past the first column, as after output with no
    /// final line break.
    private func startFreshLine() {
        columns = terminal.fullSize.columns
        output += String(repeating: " ", count: capabilities.delaysWrapping ? columns : columns - 1)
        output += "\r" + capabilities["el"]
    }

    private func draw(_ screen: Screen) {
        for row in 0..<screen.size.rows {
            let cells = screen.trimmedCells(inRow: row)
            if row == shown.count { move(to: Point(row: row)) }
            if !cells.elementsEqual(shown[row]) { redraw(row, as: cells) }
        }
        if shown.count > max(screen.size.rows, 1) {
            move(to: Point(row: screen.size.rows))
            output += capabilities["ed"]
            move(to: Point(row: max(screen.size.rows - 1, 0)))
            shown.removeLast(shown.count - max(screen.size.rows, 1))
        }
    }

    private func redraw(_ row: Int, as cells: ArraySlice<Cell>) {
        let old = exchange(&shown[row], with: cells)
        var changed = cells.dropFirst(zip(old, cells).prefix { $0 == $1 }.count)
        if old.count == cells.count {
            changed = changed.dropLast(zip(old.reversed(), changed.reversed()).prefix { $0 == $1 }.count)
        }
        move(to: Point(row: row, column: changed.startIndex - cells.startIndex))
        for cell in changed where cell.width > 0 {
            setRole(cell.role)
            cell.forTerminal.write(to: &output)
            cursor.column += Int(cell.width)
        }
        setRole(.plain)
        if cells.count < old.count { output += capabilities["el"] }
    }

    /// A line feed, unlike a move down, scrolls at the foot of the terminal.
    private func move(to target: Point) {
        while shown.count <= target.row { shown.append([]) }
        if target.row > cursor.row || target.column < cursor.column {
            output += "\r" + String(repeating: "\n", count: max(target.row - cursor.row, 0))
            cursor.column = 0
        }
        output += capabilities.move("cuu", by: cursor.row - target.row)
        output += capabilities.move("cuf", by: target.column - cursor.column)
        cursor = target
    }

    private func setRole(_ newRole: Role) {
        guard exchange(&role, with: newRole) != newRole else { return }
        if styles[role] == nil { styles[role] = capabilities.sequence(for: theme[role]) }
        output += styles[role] ?? ""
    }

    private func erase() {
        columns = terminal.fullSize.columns
        guard !shown.isEmpty else { return }
        output += sequenceToErase(rowsAbove: rowsAboveCursor)
        (shown, cursor) = ([], Point())
    }

    /// Erasing down from the top left corner would make tmux keep the whole screen as history.
    private func sequenceToErase(rowsAbove: Int) -> String {
        "\r" + capabilities.move("cuu", by: rowsAbove) + capabilities["el"] + " " + capabilities["ed"] + "\r"
    }

    /// A terminal that has become narrower may have wrapped the rows anew. Where that is not known, it is taken
    /// not to have, which may leave a scrap behind but never erases earlier output.
    private var rowsAboveCursor: Int {
        let type = environmentValue("TERM") ?? ""
        let wrapsAnew =
            ["TMUX", "VTE_VERSION"].contains { environmentValue($0) != nil }
            || ["tmux", "alacritty", "foot", "wezterm", "xterm-kitty", "xterm-ghostty"].contains(
                where: type.hasPrefix)
        guard wrapsAnew else { return cursor.row }
        let rowsBefore = shown.prefix(cursor.row).reduce(0) { $0 + 1 + max($1.count - 1, 0) / columns }
        return rowsBefore + min(cursor.column, max(shown[cursor.row].count - 1, 0)) / columns
    }

    private func flush() {
        guard !output.isEmpty else { return }
        if exchange(&rescuedRow, with: cursor.row) != cursor.row {
            Rescue.setReset(
                capabilities["sgr0"] + sequenceToErase(rowsAbove: cursor.row) + capabilities["cnorm"]
                    + Self.pasteOff)
        }
        terminal.write(exchange(&output, with: ""))
    }
}
