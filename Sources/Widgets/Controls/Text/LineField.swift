/// A field whose value is read from one line of typed text: the base of `TextField` and `NumberField`.
open class LineField<Value: Equatable & Sendable>: ValueField<Value>, Editable {
    /// The text as it was typed. `value` is what it means.
    @Published public var text: String {
        didSet { textDidChange() }
    }

    /// Shown while the field is empty.
    public var placeholder = "" {
        didSet { setNeedsDisplay() }
    }

    private var editor = LineEditor()
    private var window = LineWindow()
    private var isRevealed = false
    /// What was cut from a secret stays here, out of reach of other fields.
    private var secretCutting = ""
    /// Cuts in a row join up, as in Readline. This is where the last one left the cursor, until the next input.
    private var cutEnd: Int?
    private var isEditing = false
    private var isReading = false
    private var readingFault: String?
    private let blank: Value

    /// Creates a field. `blank` is its value while the text is empty or cannot be read.
    public init(_ label: String, text: String, blank: Value, rules: [Rule<Value>]) {
        self.text = text
        self.blank = blank
        super.init(label, value: blank, rules: rules)
        textDidChange()
    }

    /// The value that some text means.
    open func read(_ text: String) throws(Refusal) -> Value { blank }

    /// The text for a value that was set in code.
    open func write(_ value: Value) -> String { "" }

    open override var isEmpty: Bool { value == blank }
    open override var answerText: String { text }
    open override var keyHints: [String] { isSecret ? [isRevealed ? "Ctrl-R hide" : "Ctrl-R show"] : [] }

    open override func accept(_ answer: String) throws(Refusal) {
        guard answer.utf8.count <= Limits.fieldBytes else { throw Refusal(Limits.fieldRefusal) }
        guard !answer.utf8.contains(where: { $0 == 0x0a || $0 == 0x0d }) else {
            throw Refusal("must be one line")
        }
        text = answer
    }

    open override func focusDidChange() {
        super.focusDidChange()
        isRevealed = false
        sendActions(for: isFocused ? .editingDidBegin : .editingDidEnd)
    }

    open override func handle(_ input: Input) -> Bool {
        let earlierCut = cutEnd.take()
        switch input {
        case .key(let key): return handle(key, followsCut: earlierCut == editor.cursor)
        case .paste(let pasted): insert(pasted.asOneLine, isTyped: false)
        case .click(let point) where point.column >= 0:
            editor.move(to: window.offset(in: editor, atColumn: point.column - 1))
        default: return false
        }
        return true
    }

    open override func draw(on canvas: inout Canvas) {
        let isMasked = isSecret && (!isRevealed || canvas.masksSecrets)
        canvas.inBrackets(isFocused: isFocused) { canvas in
            if editor.end == 0 { canvas.write(placeholder, .quiet) }
            window.follow(
                editor, cursor: isFocused ? editor.cursor : 0, width: canvas.size.columns, isMasked: isMasked)
            let column = window.draw(editor, on: &canvas)
            if isFocused { canvas.placeCursor(column: column) }
        }
    }

    package override var inputFault: String? { readingFault }

    override func valueDidChange() {
        if isReading { super.valueDidChange() } else { text = write(value) }
    }

    private func handle(_ key: Key, followsCut: Bool) -> Bool {
        if let scalar = key.typed {
            insert(String(scalar), isTyped: true)
        } else if key == .control("r") && isSecret {
            isRevealed.toggle()
        } else if let command = EditingCommand(key, in: editor, isSecret: isSecret) {
            perform(command, followsCut: followsCut)
        } else {
            return false
        }
        return true
    }

    private func perform(_ command: EditingCommand, followsCut: Bool) {
        switch command {
        case .move(let offset): editor.move(to: offset)
        case .erase(let offset): if !editor.remove(to: offset).isEmpty { publishEdit() }
        case .cut(let offset):
            let (isBackwards, removed) = (offset < editor.cursor, editor.remove(to: offset))
            guard !removed.isEmpty else { return }
            let earlier = followsCut ? cutting : ""
            cutting = isBackwards ? removed + earlier : earlier + removed
            cutEnd = editor.cursor
            publishEdit()
        case .yank: insert(cutting, isTyped: false)
        case .undo: if editor.undo() { publishEdit() }
        }
    }

    private var cutting: String {
        get { isSecret ? secretCutting : form?.cutting ?? "" }
        set { if isSecret { secretCutting = newValue } else { form?.cutting = newValue } }
    }

    private func insert(_ addition: String, isTyped: Bool) {
        guard !addition.isEmpty else { return }
        guard editor.end + addition.utf8.count <= Limits.fieldBytes else {
            form?.notice = Notice(describing: Limits.fieldRefusal, of: self)
            return
        }
        editor.insert(addition, isTyped: isTyped)
        publishEdit()
    }

    private func publishEdit() {
        isEditing = true
        text = editor.text
        sendActions(for: .editingChanged)
    }

    @specialized(where Value == String)
    private func textDidChange() {
        // A subscriber may have set other text while it heard of the user's edit.
        let text = text
        if !exchange(&isEditing, with: false) || !text.isIdentical(to: editor.text) { editor.reset(to: text) }
        var newValue = blank
        do {
            newValue = try read(text)
            readingFault = nil
        } catch {
            readingFault = error.description
        }
        guard !isSame(value, newValue) else { return super.valueDidChange() }
        isReading = true
        value = newValue
        isReading = false
    }
}

extension Canvas {
    /// Draws the brackets of a one-line box, and then its contents. Plain text in it costs a byte a key.
    mutating func inBrackets(isFocused: Bool, draw: (inout Canvas) -> Void) {
        guard size.columns > 3 else { return draw(&self) }
        write("[", isFocused ? .focus : .quiet)
        write("]", column: size.columns - 1, isFocused ? .focus : .quiet)
        within(Rectangle(row: 0, column: 1, rows: 1, columns: size.columns - 2), draw: draw)
    }
}
