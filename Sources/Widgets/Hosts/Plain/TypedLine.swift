/// A line that is being typed in plain mode. Edits are echoed with nothing but text and backspaces.
struct TypedLine {
    static let bell = "\u{7}"

    /// Whether some of what was typed had to be dropped.
    private(set) var isTooLong = false
    private var editor = LineEditor()
    private let isSecret: Bool
    private let echoes: Bool

    init(isSecret: Bool, echoes: Bool) {
        self.isSecret = isSecret
        self.echoes = echoes
    }

    var text: String { editor.text }

    /// What shows the whole line, and puts the cursor in its place.
    var echo: String { echoes ? text.printable + Self.back(width(from: editor.cursor)) : "" }

    /// Returns what shows the edit. A key that does nothing here rings the bell.
    mutating func edit(with input: Input) -> String {
        switch input {
        case .paste(let text) where KeyDecoder.mayHaveCut(text): return overflow()
        case .paste(let text): return insert(text.asOneLine)
        case .key(.tab): return insert("\t")
        case .key(let key):
            if let scalar = key.typed { return insert(String(scalar)) }
            switch EditingCommand(key, in: editor, isSecret: isSecret) {
            case .move(let offset): return change(from: offset) { $0.move(to: offset) }
            case .erase(let offset), .cut(let offset):
                defer { isTooLong = isTooLong && editor.end > 0 }
                return change(from: offset) { $0.remove(to: offset) }
            default: return Self.bell
            }
        default: return ""
        }
    }

    /// Adds another line after this one.
    mutating func append(_ line: TypedLine) {
        editor.move(to: editor.end)
        isTooLong = isTooLong || line.isTooLong || editor.end + line.editor.end >= Limits.fieldBytes
        if !isTooLong { editor.insert("\n" + line.text, isTyped: false) }
    }

    private static func back(_ columns: Int) -> String { String(repeating: "\u{8}", count: max(columns, 0)) }

    private mutating func overflow() -> String {
        exchange(&isTooLong, with: true) ? "" : Self.bell
    }

    private mutating func insert(_ addition: String) -> String {
        guard editor.end + addition.utf8.count <= Limits.fieldBytes else { return overflow() }
        return addition.isEmpty ? "" : change(from: editor.cursor) { $0.insert(addition, isTyped: true) }
    }

    /// Goes back to where the change starts, writes the rest of the line afresh, and returns to the cursor.
    private mutating func change(from offset: Int, _ edit: (inout LineEditor) -> Void) -> String {
        guard echoes else {
            edit(&editor)
            return ""
        }
        let start = min(offset, editor.cursor)
        let oldWidth = width(from: start)
        let retreat = Self.back(oldWidth - width(from: editor.cursor))
        edit(&editor)
        let blanks = max(oldWidth - width(from: start), 0)
        return retreat + shown(from: start) + String(repeating: " ", count: blanks)
            + Self.back(blanks + width(from: editor.cursor))
    }

    /// The stand-in base keeps a combining mark from being replaced as an orphan.
    private func shown(from offset: Int) -> String {
        guard offset < editor.end else { return "" }
        let rest = String(text.unicodeScalars[editor.index(at: offset)...])
        return String(("x" + rest).printable.unicodeScalars.dropFirst())
    }

    private func width(from offset: Int) -> Int {
        offset < editor.end ? ("x" + shown(from: offset)).displayWidth - 1 : 0
    }
}
