/// Keys as tapes spell them.
extension Key {
    static let names: [(name: String, code: Code)] = [
        ("Enter", .enter), ("Tab", .tab), ("Space", .character(" ")), ("Backspace", .backspace),
        ("Delete", .delete), ("Insert", .insert),
        ("Escape", .escape), ("Esc", .escape), ("Left", .left), ("Right", .right), ("Up", .up),
        ("Down", .down), ("Home", .home), ("End", .end),
        ("PageUp", .pageUp), ("PageDown", .pageDown),
    ]

    private static let modifierNames: [(name: String, modifier: Modifiers)] = [
        ("Ctrl+", .control), ("Alt+", .alt), ("Shift+", .shift),
    ]
    private static let codesByName = Dictionary(
        uniqueKeysWithValues: names.map { ($0.name.lowercased(), $0.code) })

    /// Reads a name such as `Shift+Tab` or `ctrl+w`, as the key that a terminal would deliver for it.
    init?(named name: Substring) {
        var (rest, modifiers) = (name.lowercased()[...], Modifiers())
        while let prefix = Self.modifierNames.first(where: { rest.hasPrefix($0.name.lowercased()) }) {
            modifiers.insert(prefix.modifier)
            rest = rest.dropFirst(prefix.name.count)
        }
        if let code = Self.codesByName[String(rest)] {
            self.init(code, modifiers)
            return
        }
        let character = modifiers == .shift ? rest.uppercased() : String(rest)
        guard !modifiers.isEmpty, character.unicodeScalars.count == 1,
            let scalar = character.unicodeScalars.first
        else { return nil }
        if modifiers == .control, "hijm[".unicodeScalars.contains(scalar) {
            self.init(typing: Unicode.Scalar(UInt8(scalar.value & 0x1f)))
        } else {
            self.init(.character(scalar), modifiers == .shift ? [] : modifiers)
        }
    }

    /// `nil` for a key that no control knows and that a tape could not spell back.
    package var name: String? {
        let prefix = Self.modifierNames.filter { modifiers.contains($0.modifier) }.map(\.name).joined()
        if let known = Self.names.first(where: { $0.code == code }) { return prefix + known.name }
        guard case .character(let scalar) = code, ("a"..."z").contains(scalar) || scalar == "_" else {
            return nil
        }
        return prefix + String(scalar).uppercased()
    }
}
