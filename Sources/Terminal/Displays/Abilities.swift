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
    /// The cell as the terminal can show it.
    var forTerminal: Cell {
        var cell = self
        if !base.isASCII { cell.base = Abilities.standIns[base] ?? base }
        return cell
    }
}
