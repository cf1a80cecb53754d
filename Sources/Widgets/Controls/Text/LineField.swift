/// A field whose value is read from one line of typed text: the base of `TextField` and `NumberField`.
open class LineField<Value: Equatable & Sendable>: ValueField<Value>, Editable {
    /// The text as it was typed. `value` is what it means.
    @Property public var text: String

    /// Shown while the field is empty.
    public var placeholder = "" {
        didSet { setNeedsDisplay() }
    }

    /// The cursor and the undo history, which hold only for the revision of the text that they were made on.
    private var editing: (state: LineEditor.State, revision: Int)?
    /// Offers ways to finish the text, once the user has typed in it.
    var completer: Completer? {
        didSet {
            completer?.suggestions.onChange = { [weak self] in
                self?.setNeedsDisplay()
                self?.context?.onReadiness()
            }
        }
    }
    private var window = LineWindow()
    private var isRevealed = false
    /// What was cut from a secret stays here, out of reach of other fields.
    private var cutSecret = ""
    /// Cuts in a row join up, as in Readline. This is where the last one left the cursor, until the next input.
    private var cutEnd: Int?

    /// Creates a field. `blank` is its value while the text cannot be read.
    public init(
        _ label: String, text: String = "", blank: Value, format: some ValueFormat<Value>,
        isSecret: Bool = false, rules: [Rule<Value>] = []
    ) {
        let node = ValueNode(label, value: blank, format: format, isSecret: isSecret)
        _text = node.beginTyping(text: text, isMultiline: false)
        super.init(valueNode: node, rules: rules)
    }

    init(
        _ label: String, lines text: String, blank: Value, format: some ValueFormat<Value>,
        rules: [Rule<Value>]
    ) {
        let node = ValueNode(label, value: blank, format: format)
        _text = node.beginTyping(text: text, isMultiline: true)
        super.init(valueNode: node, rules: rules)
    }

    open override var keyHints: [String] {
        if completer?.addition(to: text) != nil { return ["Tab complete"] }
        if wantedExtraRows > 0 { return ["type on to narrow"] }
        return isSecret ? [isRevealed ? "Ctrl-R hide" : "Ctrl-R show"] : []
    }

    open override func height(forWidth width: Int) -> Int { 2 + (wantedExtraRows > 0 ? extraRows : 0) }

    open override func focusDidChange() {
        super.focusDidChange()
        isRevealed = false
        setCompleting(false)
        sendActions(for: isFocused ? .editingDidBegin : .editingDidEnd)
    }

    open override func handle(_ input: Input) -> Bool {
        let earlierCut = cutEnd.take()
        switch input {
        case .key(let key): return handle(key, earlierCut: earlierCut)
        case .paste(let pasted): paste(pasted)
        case .click(let point):
            edit { $0.move(to: window.offset(in: $0, atColumn: point.column)) }
        default: return false
        }
        return true
    }

    open override func draw(on canvas: inout Canvas) {
        let (editor, isMasked) = (editor, isSecret && (!isRevealed || canvas.masksSecrets))
        if editor.end == 0 { canvas.write(placeholder.truncated(to: canvas.size.columns), .quiet) }
        window.follow(
            editor, cursor: isFocused ? editor.cursor : 0, width: canvas.size.columns, isMasked: isMasked)
        let column = window.draw(editor, on: &canvas)
        if isFocused { canvas.placeCursor(column: column) }
        completer?.draw(for: text, after: editor.cursor == editor.end ? column : nil, on: &canvas)
    }

    override var wantedExtraRows: Int { completer?.rowCount(for: text) ?? 0 }

    override func isReady(for input: Input) -> Bool {
        switch input {
        // Whoever types in an empty field means just that, and not an addition to a default that they have not seen.
        case .key(let key) where key.typed != nil && text.isEmpty: true
        case .paste where text.isEmpty: true
        // Tab completes from all that there is, so it waits for that.
        case .key(.tab) where completer?.suggestions.isLoading == true: false
        default: super.isReady(for: input)
        }
    }

    override var isUnderlined: Bool { true }

    /// It grows in steps, so that the frame seldom moves.
    override var preferredWidth: Int {
        let length = text.utf8.count < 28 ? 0 : String(text.prefix(500)).displayWidth + 1
        return max(placeholder.utf8.count, length <= 28 ? 0 : (length / 20 + 1) * 20)
    }

    final var editor: LineEditor {
        LineEditor(text: text, state: editing?.revision == valueNode.textRevision ? editing?.state : nil)
    }

    private var cutText: String {
        get { isSecret ? cutSecret : context?.cutText ?? "" }
        set { if isSecret { cutSecret = newValue } else { context?.cutText = newValue } }
    }

    private func handle(_ key: Key, earlierCut: Int?) -> Bool {
        if let scalar = key.typed {
            insert(String(scalar), isTyped: true)
        } else if key == .tab, let addition = completer?.addition(to: text) {
            edit { $0.move(to: $0.end) }
            insert(addition, isTyped: false)
        } else if key == .control("r") && isSecret {
            isRevealed.toggle()
        } else if let command = EditingCommand(key, in: editor, isSecret: isSecret) {
            perform(command, earlierCut: earlierCut)
        } else {
            return false
        }
        return true
    }

    private func perform(_ command: EditingCommand, earlierCut: Int?) {
        switch command {
        case .move(let offset): return edit { $0.move(to: offset) }
        case .yank: return paste(cutText)
        case .erase(let offset): edit { $0.remove(to: offset) }
        case .cut(let offset): edit { cut(to: offset, in: &$0, earlierCut: earlierCut) }
        case .undo: edit { $0.undo() }
        }
        fieldNode.withdrawRefusal()
    }

    private func cut(to offset: Int, in editor: inout LineEditor, earlierCut: Int?) {
        let earlier = earlierCut == editor.cursor ? cutText : ""
        let (isBackwards, removed) = (offset < editor.cursor, editor.remove(to: offset))
        guard !removed.isEmpty else { return }
        cutText = isBackwards ? removed + earlier : earlier + removed
        cutEnd = editor.cursor
    }

    func paste(_ pasted: String) {
        // A paste this long may have lost its end, and must not pass for what joining leaves of it.
        guard !KeyDecoder.mayHaveCut(pasted) else {
            return fieldNode.refuse(Limits.fieldRefusal)
        }
        let (line, lineCount) = pasted.joiningLines()
        insert(line, isTyped: false)
        guard lineCount > 1, fieldNode.refusal == nil else { return }
        context?.notice = Notice("\(label): the \(lineCount) pasted lines were joined into one", .pending)
    }

    final func insert(_ addition: String, isTyped: Bool) {
        guard !addition.isEmpty else { return }
        guard text.utf8.count + addition.utf8.count <= Limits.fieldBytes else {
            return fieldNode.refuse(Limits.fieldRefusal)
        }
        edit { $0.insert(addition, isTyped: isTyped) }
    }

    @specialized(where Value == String)
    final func edit(_ change: (inout LineEditor) -> Void) {
        var editor = editor
        // Letting go of the history saves copying it.
        editing = nil
        change(&editor)
        let isNewText = !editor.text.isIdentical(to: text)
        editing = (editor.state, valueNode.textRevision + (isNewText ? 1 : 0))
        guard isNewText else { return }
        Propagation.batch {
            setCompleting(true)
            valueNode.enter(text: editor.text)
        }
        if editing?.revision != valueNode.textRevision {
            // A model has changed what it was given. The cursor keeps its distance from the end.
            var changed = LineEditor(text: text)
            changed.move(to: max(changed.end - (editor.end - editor.cursor), 0))
            editing = (changed.state, valueNode.textRevision)
        }
        sendActions(for: .editingChanged)
    }

    private func setCompleting(_ isActive: Bool) {
        guard let completer, exchange(&completer.isActive, with: isActive) != isActive else { return }
        node.setNeedsUpdate()
    }
}
