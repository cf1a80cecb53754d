import CNcurses
import Glibc

/// Shows screens on a terminal through ncurses, which sends only what has changed.
@MainActor package final class FullScreenDisplay: Display {
    private static let modesOn = "\u{1b}[?2004h\u{1b}[?1000h\u{1b}[?1006h"
    private static let modesOff = "\u{1b}[?1006l\u{1b}[?1000l\u{1b}[?2004l"

    private let terminal: TTY
    private let stream: UnsafeMutablePointer<FILE>
    private let handle: OpaquePointer
    private let palette: CursesPalette
    private var shown: Screen?
    private var theme: Theme?
    private var isOpen = false

    package init(on terminal: TTY) throws(TerminalError) {
        // The size comes from the tty alone: exported LINES and COLUMNS would pin it, and a huge one be allocated.
        use_env(false)
        use_tioctl(false)
        guard let stream = fdopen(fcntl(terminal.descriptor, F_DUPFD_CLOEXEC, 3), "r+") else {
            throw .noTerminal
        }
        // ncurses would put handlers of its own on these, and leave them there.
        let handlers =
            [SIGINT, SIGTERM, SIGWINCH].map(SignalHandler.init(keeping:)) + [SignalHandler(SIGTSTP, SIG_IGN)]
        var opened: OpaquePointer?
        for type in Abilities.types where opened == nil {
            opened = UnicodeLocale.apply { newterm(type, stream, stream) }
        }
        for handler in handlers { handler.restore() }
        guard let opened else {
            fclose(stream)
            throw .unknownTerminal
        }
        (self.terminal, self.stream, handle) = (terminal, stream, opened)
        // ncurses would send this at the start and the end, and it resets the user's own palette.
        tigetstr("oc")?.pointee = 0
        palette = CursesPalette()
        typeahead(-1)
        // Until its first `endwin`, ncurses flushes at every move of the cursor, which tears the picture.
        endwin()
    }

    package var size: Size { terminal.size }

    package func open() {
        def_prog_mode()
        if !exchange(&isOpen, with: true) {
            let capabilities = Capabilities()
            Rescue.setReset(
                Self.modesOff + capabilities["sgr0"] + capabilities["cnorm"] + capabilities["rmcup"])
            if terminal.effects.contains(.holdsOutput) { HeldOutput.hold() }
        }
        terminal.write(Self.modesOn)
        forget()
    }

    package func makeRoomForOutput() -> Bool { false }

    package func leave(_ remains: Screen?) {
        guard exchange(&isOpen, with: false) else { return }
        terminal.write(Self.modesOff)
        endwin()
        // ncurses leaves a scrolling region the size of its screen, which may be less than the terminal.
        if shown?.size.rows == TTY.largestSize.rows { terminal.write("\u{1b}7\u{1b}[r\u{1b}8") }
        Rescue.setReset("")
    }

    package func close() {
        delscreen(handle)
        fclose(stream)
    }

    package func forget() {
        shown = nil
    }

    package func show(_ screen: Screen, theme: Theme) {
        if isOpen && terminal.isOwned { UnicodeLocale.apply { draw(screen, theme: theme) } }
    }

    private func draw(_ screen: Screen, theme newTheme: Theme) {
        let window = standard_window()
        if newTheme != theme || shown?.size != screen.size {
            theme = newTheme
            palette.adopt(newTheme)
            resize_term(Int32(screen.size.rows), Int32(screen.size.columns))
            wclear(window)
            shown = Screen(size: screen.size)
            curs_set(screen.cursor == nil ? 0 : 1)
        } else if (screen.cursor == nil) != (shown?.cursor == nil) {
            curs_set(screen.cursor == nil ? 0 : 1)
        }
        for index in screen.cells(differingFrom: exchange(&shown, with: screen) ?? screen)
        where screen.cells[index].width > 0 {
            let (row, column) = index.quotientAndRemainder(dividingBy: screen.size.columns)
            var character = palette.character(for: screen.cells[index])
            mvwadd_wch(window, Int32(row), Int32(column), &character)
        }
        if let cursor = screen.cursor { wmove(window, Int32(cursor.row), Int32(cursor.column)) }
        wrefresh(window)
    }
}
