/// Many lines of text, wrapped as they are shown and kept exactly, with `\n` between them. Enter starts a line,
/// Tab moves on, and Ctrl-X Ctrl-E opens `$VISUAL` or `$EDITOR`.
public final class TextArea: LineField<String> {
    private var area = WrappedWindow()
    /// The column that Up and Down aim for, through shorter rows.
    private var goalColumn: Int?
    private var followsControlX = false

    /// Creates a text area.
    public init(_ label: String, text: String = "", rules: [Rule<String>] = []) {
        super.init(label, lines: text, blank: "", format: TextFormat(spaces: .keptInLines), rules: rules)
    }

    public override var keyHints: [String] {
        ["Enter new line"] + (standsAlone ? [] : ["Tab next"]) + ["Ctrl-X Ctrl-E editor"]
    }

    public override func height(forWidth width: Int) -> Int {
        let rows = WrappedWindow.rowCount(of: editor, width: width, upTo: isFocused ? 10 : 4)
        return max(rows, isFocused ? 3 : 1) + 1
    }

    public override func handle(_ input: Input) -> Bool {
        let (goal, isChord) = (
            goalColumn.take(), exchange(&followsControlX, with: input == .key(.control("x")))
        )
        switch input {
        case .key(.control("x")): break
        case .key(.control("e")) where isChord: openEditor()
        case .key(.enter): insert("\n", isTyped: false)
        case .key(.up), .key(.control("p")): moveCursor(byRows: -1, toColumn: goal)
        case .key(.down), .key(.control("n")): moveCursor(byRows: 1, toColumn: goal)
        case .key(.pageUp): moveCursor(byRows: -9, toColumn: goal)
        case .key(.pageDown): moveCursor(byRows: 9, toColumn: goal)
        case .click(let point): edit { $0.move(to: area.offset(in: $0, at: point)) }
        default: return super.handle(input)
        }
        return true
    }

    public override func draw(on canvas: inout Canvas) {
        let editor = editor
        if editor.end == 0 { canvas.write(placeholder.truncated(to: canvas.size.columns), .quiet) }
        let size = Size(rows: canvas.size.rows - 1, columns: canvas.size.columns)
        area.follow(editor, cursor: isFocused ? editor.cursor : 0, size: size)
        area.draw(editor, showsCursor: isFocused, on: &canvas)
    }

    override var preferredWidth: Int { 50 }
    override var focusRow: Int { area.cursorRow }

    override func ruleRow(in size: Size) -> Int { size.rows - 1 }

    override func summary(width: Int) -> String {
        String(text.prefix(width + 1).map { $0 == "\t" ? " " : $0 }).asOneLine.truncated(to: width)
    }

    override func paste(_ pasted: String) {
        guard !KeyDecoder.mayHaveCut(pasted) else { return fieldNode.refuse(Limits.fieldRefusal) }
        insert(String(decoding: pasted.withLineFeeds.utf8.filter { $0 != 0 }, as: UTF8.self), isTyped: false)
    }

    private func moveCursor(byRows rows: Int, toColumn goal: Int?) {
        // A replay draws nothing between keys, so the width cannot be left to the last drawing.
        let width = context?.controlWidth() ?? preferredWidth
        edit { editor in
            let (offset, column) = WrappedWindow.offset(
                in: editor, rowsFromCursor: rows, column: goal, width: width)
            goalColumn = column
            editor.move(to: offset)
        }
    }

    /// What comes back is one step to undo. If the editor fails, the text is as it was.
    private func openEditor() {
        switch context?.editOutside?(text) {
        case .success(let edited): edit { $0.replaceAll(with: edited.withLineFeeds) }
        case .failure(let failure):
            context?.notice = Notice("The editor changed nothing: \(failure.reason).", .invalid)
        case nil: context?.notice = Notice("An editor needs a terminal.", .invalid)
        }
    }
}
