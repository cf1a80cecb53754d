import CNcurses
import Glibc

/// Shows screens on a terminal through ncurses, which sends only what has changed.
@MainActor package final class FullScreenDisplay {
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
        Appearance.useUnicodeLocale
        // Exported LINES and COLUMNS would pin the size.
        use_env(false)
        use_tioctl(true)
        guard let stream = fdopen(fcntl(terminal.descriptor, F_DUPFD_CLOEXEC, 3), "r+") else {
            throw .noTerminal
        }
        let types = [environmentValue("TERM"), "xterm-256color", "vt100"].compactMap { $0 }
        var opened: OpaquePointer?
        for type in types where opened == nil {
            opened = newterm(type, stream, stream)
        }
        guard let opened else {
            fclose(stream)
            throw .unknownTerminal
        }
        (self.terminal, self.stream, handle) = (terminal, stream, opened)
        palette = CursesPalette()
        typeahead(-1)
        // Until its first `endwin`, ncurses flushes at every move of the cursor, which tears the picture.
        endwin()
    }

    /// Takes over the terminal, at first and after a stop.
    package func open() {
        var settings = terminal.original
        cfmakeraw(&settings)
        terminal.apply(settings)
        def_prog_mode()
        if !exchange(&isOpen, with: true) {
            let capabilities = ["sgr0", "cnorm", "rmcup"].compactMap { (name: String) in
                tigetstr(name).map { String(cString: $0) }
            }
            // Padding such as `$<2>` is for ncurses to interpret, not for the terminal.
            Rescue.coverScreen(reset: Self.modesOff + capabilities.map { $0.prefix { $0 != "$" } }.joined())
        }
        terminal.write(Self.modesOn)
        forget()
    }

    /// Gives the terminal back as it was.
    package func leave() {
        guard exchange(&isOpen, with: false) else { return }
        terminal.write(Self.modesOff)
        endwin()
        Rescue.uncoverScreen()
    }

    package func close() {
        leave()
        delscreen(handle)
        fclose(stream)
    }

    /// Makes the next `show` draw everything.
    package func forget() {
        shown = nil
    }

    package func show(_ screen: Screen, theme newTheme: Theme) {
        guard isOpen else { return }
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
