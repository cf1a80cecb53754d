/// A list of options that is filtered as you type: the base of `Select` and `MultiSelect`.
///
/// Up and Down move through it and then on to the next control, so passing through changes nothing.
public class ListField<Value: Equatable & Sendable>: ValueField<Value> {
    private static var mostRows: Int { 6 }

    /// What can be chosen.
    public var options: [String] { list.options }

    /// Shown while nothing is chosen or typed.
    public var placeholder = "" {
        didSet { setNeedsDisplay() }
    }

    let list: OptionList
    private var filter: OptionFilter
    private var highlight = 0
    private var top = 0
    /// Whether the user has put the highlight where it is, so that Enter may take it for a choice.
    private var isAimed = false
    /// Whether the last key went to the filter. Otherwise the next one that does starts it afresh.
    private var isTyping = false

    init(
        _ label: String, list: OptionList, value: Value, format: some ValueFormat<Value>, rules: [Rule<Value>]
    ) {
        self.list = list
        filter = OptionFilter(list.options)
        super.init(label, value: value, format: format, rules: rules)
    }

    public override var keyHints: [String] { ["↑↓ move", "Space choose", "type to filter"] }

    public override func height(forWidth width: Int) -> Int { 1 + rows }

    public override func focusDidChange() {
        super.focusDidChange()
        search(for: "")
        if let chosen = firstChoice, let place = list.place(of: chosen) { aim(at: place) }
        isAimed = false
    }

    public override func handle(_ input: Input) -> Bool {
        switch input {
        case .key(let key): return handle(key)
        case .paste(let text): search(for: filter.text + text.asOneLine)
        case .scroll(let rows) where filter.count > self.rows: aim(at: highlight + rows)
        case .click(let point) where point.row > 0 && point.row <= rows && top + point.row <= filter.count:
            aim(at: top + point.row - 1)
            tick(filter[highlight])
        default: return false
        }
        return true
    }

    public override func draw(on canvas: inout Canvas) {
        canvas.inBrackets(isFocused: isFocused) { canvas in
            let words = !filter.text.isEmpty ? filter.text : isEmpty ? placeholder : answerText
            canvas.write(
                words.truncated(to: canvas.size.columns), filter.text.isEmpty && isEmpty ? .quiet : .plain)
        }
        if filter.count == 0 { canvas.write("no match", row: 1, column: 1, .quiet) }
        for place in top..<min(top + rows, filter.count) {
            let (row, option) = (1 + place - top, filter[place])
            let isHighlighted = isFocused && place == highlight
            let line = "\(mark(for: option)) \(option)".truncated(to: canvas.size.columns - 3)
            canvas.write(line, row: row, column: 1, isHighlighted ? .focus : .plain)
            if isHighlighted { canvas.placeCursor(row: row, column: 2) }
        }
        if top > 0 { canvas.write("↑", row: 1, column: canvas.size.columns - 1, .quiet) }
        if top + rows < filter.count { canvas.write("↓", row: rows, column: canvas.size.columns - 1, .quiet) }
    }

    override var focusRow: Int { filter.count == 0 ? 0 : 1 + highlight - top }

    var firstChoice: String? { nil }
    func mark(for option: String) -> String { "" }
    /// Space or a click.
    func tick(_ option: String) {}
    /// Leaving the list with the highlight put on an option.
    func settle(on option: String, wasTyped: Bool) {}
    /// Backspace or Delete with nothing typed.
    func clear() {}

    private var rows: Int { options.count.clamped(from: 1, to: Self.mostRows) }

    private func handle(_ key: Key) -> Bool {
        let wasTyping = exchange(&isTyping, with: false)
        switch key {
        case .up where highlight > 0: aim(at: highlight - 1)
        case .down where highlight < filter.count - 1: aim(at: highlight + 1)
        case .pageUp: aim(at: highlight - rows)
        case .pageDown: aim(at: highlight + rows)
        case .home: aim(at: 0)
        case .end: aim(at: filter.count - 1)
        case .space where wasTyping && (filter.count == 0 || filter.goesOnAfterSpace):
            search(for: filter.text + " ")
        case .space:
            if filter.count > 0 { tick(filter[highlight]) }
            isAimed = false
        case .backspace where filter.text.isEmpty, .delete:
            clear()
            isAimed = false
        // What was typed chooses nothing, which Enter should not pass over in silence.
        case .enter where filter.count == 0 && !filter.text.isEmpty: isTyping = wasTyping
        case .backspace: search(for: String(filter.text.dropLast()))
        case .control("u"), .control("w"): search(for: "")
        case .enter where isAimed, .tab where wasTyping:
            if filter.count > 0 { settle(on: filter[highlight], wasTyped: wasTyping) }
            return false
        default:
            guard let scalar = key.typed else { return false }
            search(for: (wasTyping ? filter.text : "") + String(scalar))
        }
        return true
    }

    private func search(for text: String) {
        filter.search(for: text)
        top = 0
        aim(at: filter.best)
        isAimed = !text.isEmpty
        isTyping = !text.isEmpty
    }

    private func aim(at place: Int) {
        highlight = place.clamped(from: 0, to: filter.count - 1)
        top = top.clamped(from: max(highlight - rows + 1, 0), to: highlight)
        isAimed = true
    }
}
