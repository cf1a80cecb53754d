import CNcurses

/// Turns cells into ncurses' characters, within what the terminal can show.
@MainActor final class CursesPalette {
    private let hasColor: Bool
    private var attributes: [attr_t] = []
    /// Most of a frame is runs of one character.
    private var latest: (cell: Cell, character: cchar_t)?

    init() {
        hasColor = Abilities.wantsColor && has_colors() && start_color() == OK && use_default_colors() == OK
    }

    /// Gives each role its attributes and the colour pair of its own number.
    func adopt(_ theme: Theme) {
        latest = nil
        attributes = Role.allCases.map { role in
            if let pair = pair(for: role, in: theme), let color = theme[role].color {
                init_extended_pair(Int32(pair), Int32(color.number(among: Int(color_count()))), -1)
            }
            let colors = attr_t(COLOR_PAIR(Int32(pair(for: role, in: theme) ?? 0)))
            return theme[role].emphasis.reduce(colors) { $0 | Self.attribute(for: $1) }
        }
    }

    func character(for cell: Cell) -> cchar_t {
        if let latest, latest.cell == cell { return latest.character }
        let attribute = attributes[Int(cell.role.rawValue)]
        var character = cchar_t()
        let pair = Int16(PAIR_NUMBER(Int32(attribute)))
        setcchar(&character, cell.forTerminal.wideString, attribute, pair, nil)
        latest = (cell, character)
        return character
    }

    private func pair(for role: Role, in theme: Theme) -> Int16? {
        hasColor && theme[role].color != nil ? Int16(role.rawValue) + 1 : nil
    }

    private static func attribute(for emphasis: Style.Emphasis) -> attr_t {
        switch emphasis {
        case .bold: attribute_bold
        case .dim: attribute_dim
        case .underline: attribute_underline
        case .reverse: attribute_reverse
        }
    }
}
