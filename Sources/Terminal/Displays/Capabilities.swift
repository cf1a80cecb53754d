import CNcurses

/// A terminal's control sequences, from terminfo.
@MainActor struct Capabilities {
    /// Those of the terminal that ncurses has set up.
    init() {}

    /// Sets a terminal up, with no screen.
    init(for terminal: TTY) throws(TerminalError) {
        var error: Int32 = 0
        guard Abilities.types.contains(where: { setupterm($0, terminal.descriptor, &error) == OK }) else {
            throw .unknownTerminal
        }
    }

    /// Whether a full line leaves the cursor in the last column, rather than on the next line.
    var delaysWrapping: Bool { tigetflag("xenl") > 0 }

    /// A sequence by its name, with a number filled in if it takes one. Empty if the terminal lacks it.
    subscript(name: String, number: Int? = nil) -> String {
        guard let template = tigetstr(name) else { return "" }
        let filled = number.map { fill_capability(template, Int32($0)) } ?? UnsafePointer(template)
        // Padding such as `$<2>` is for ncurses to interpret, not for the terminal.
        return String(filled.map { String(cString: $0).prefix { $0 != "$" } } ?? "")
    }

    /// Moves the cursor some steps in the direction that `name` and its single step, `name` with a 1, stand for.
    func move(_ name: String, by count: Int) -> String {
        guard count > 0 else { return "" }
        let jump = self[name, count]
        return jump.isEmpty ? String(repeating: self[name + "1"], count: count) : jump
    }

    /// The sequence that starts a style, whatever came before.
    func sequence(for style: Style) -> String {
        let names: [(Style.Emphasis, String)] = [
            (.bold, "bold"), (.dim, "dim"), (.underline, "smul"), (.reverse, "rev"),
        ]
        let colors = Abilities.wantsColor ? Int(tigetnum("colors")) : 0
        let color = colors >= 8 ? style.color.map { self["setaf", $0.number(among: colors)] } : nil
        let emphasis = names.reduce("") { style.emphasis.contains($1.0) ? $0 + self[$1.1] : $0 }
        return self["sgr0"] + emphasis + (color ?? "")
    }
}
