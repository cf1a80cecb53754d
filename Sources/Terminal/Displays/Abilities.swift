/// What the environment says of a terminal's abilities.
enum Abilities {
    static var types: [String] { [environmentValue("TERM"), "xterm-256color", "vt100"].compactMap { $0 } }
    static var wantsColor: Bool { environmentValue("NO_COLOR") == nil }

    /// Stand-ins for the form's own symbols, where the terminal or its font may lack them.
    static let standIns: [Unicode.Scalar: Unicode.Scalar] = {
        let locale = ["LC_ALL", "LC_CTYPE", "LANG"].compactMap(environmentValue).first?.lowercased() ?? "c"
        let type = environmentValue("TERM") ?? ""
        let isUnicode = locale.drop { $0 != "." }.hasPrefix(".utf")
        guard !isUnicode || type.hasPrefix("vt") || type.hasPrefix("linux") else { return [:] }
        let symbols = "╭╮╰╯─│›‹✓✗…•━┃┆●▾↑↓←→·◐◓◑◒".unicodeScalars
        return Dictionary(uniqueKeysWithValues: zip(symbols, #"++++-|><+!~*=|:ov^v<>-|/-\"#.unicodeScalars))
    }()
}

extension Cell {
    /// Writes the cell's text as the terminal can show it.
    func writeForTerminal(to text: inout String) {
        var cell = self
        if !base.isASCII { cell.base = Abilities.standIns[base] ?? base }
        cell.write(to: &text)
    }
}
