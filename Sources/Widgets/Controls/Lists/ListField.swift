/// A list of options that is filtered as you type: the base of `Select` and `MultiSelect`.
///
/// Without the focus it is one line. With it, it opens into the room there is.
public class ListField<Option: Hashable & Sendable, Value: Equatable & Sendable>: ValueField<Value> {
    private static var longestFilter: Int { 256 }

    /// Shown while nothing is chosen or typed.
    public var placeholder = "" {
        didSet { setNeedsDisplay() }
    }

    let picker: OptionPicker<Option>
    /// From a letter until a key that moves the pointer. Meanwhile a space is part of the filter.
    var isTypingFilter = false
    var window = OptionWindow()

    init(
        _ label: String, options: Options<Option>, value: Value, format: some ValueFormat<Value>,
        rules: [Rule<Value>]
    ) {
        picker = OptionPicker(options)
        super.init(label, value: value, format: format, rules: rules)
        options.onChange = { [weak self] in self?.refreshMatches() }
        picker.onMatches = { [unowned self] in matchesDidChange(areFirst: $0) }
        node.connect { [weak self] _ in
            // A search that the end of the form cut short is made again.
            if self?.picker.isStale == true { self?.setFilter(self?.picker.filter ?? "") }
            return .nothing
        }
    }

    /// What can be chosen now.
    public var options: [Option] {
        let list = picker.options.list
        return (0..<list.count).map { list[$0].value }
    }

    public override var keyHints: [String] {
        picker.filter.isEmpty ? ["↑↓ move", "type to filter"] : ["↑↓ move", "Esc clear"]
    }

    public override func height(forWidth width: Int) -> Int { 2 + (isFocused ? max(extraRows, 1) : 0) }

    public override func focusDidChange() {
        super.focusDidChange()
        if !isFocused { finishFiltering() }
        if isFocused && picker.filter.isEmpty { pointAtValue() }
    }

    public override func handle(_ input: Input) -> Bool {
        switch input {
        case .key(let key): return handle(key)
        case .paste(let text): type(text.asOneLine)
        case .scroll(let rows) where picker.count > extraRows: window.scroll(by: rows)
        case .click(let point):
            window.arrange(picker, rows: extraRows)
            guard point.row >= 2, window.top + point.row - 2 < picker.count else { return true }
            movePointer(to: window.top + point.row - 2)
            take()
        default: return false
        }
        return true
    }

    public override func draw(on canvas: inout Canvas) {
        guard isFocused else { return drawSummary(on: &canvas) }
        let area = Rectangle(row: 2, column: 0, rows: canvas.size.rows - 2, columns: canvas.size.columns)
        canvas.within(area) { canvas in
            if let words = emptyListWords { return _ = canvas.write(words, column: 2, .quiet) }
            window.draw(picker, on: &canvas, tick: tick)
        }
        drawSummary(on: &canvas)
    }

    override var isUnderlined: Bool { true }
    override var preferredWidth: Int { picker.options.list.width + 8 }
    override var wantedExtraRows: Int { isFocused ? picker.options.list.count : 0 }
    override var focusRow: Int { 2 + max(picker.pointer - window.top, 0) }
    override var takesEscape: Bool { !picker.filter.isEmpty }
    override var asList: (any PlainList)? { self }

    override var status: Notice? {
        // The list itself says that it is loading or searching.
        picker.options.state == .loading || fieldNode.draft == .pending ? nil : super.status
    }

    /// Only letters can be taken before the options that they filter are known.
    override func isReady(for input: Input) -> Bool {
        guard isWaitingForOptions else { return super.isReady(for: input) }
        guard case .key(let key) = input else { return true }
        if key == .backTab { return picker.filter.isEmpty }
        return key == .backspace || key == .control("u")
            || key.typed != nil && (key != .space || isTypingFilter)
    }

    override func valueDidChange() {
        guard !isChoosing else { return }
        if !picker.filter.isEmpty { setFilter("") }
        pointAtValue()
    }

    /// Whether the value is being written from this list's own keys.
    private(set) var isChoosing = false
    /// Whether an option is ticked, or `nil` in a list with no ticks.
    func tick(_ option: Option) -> Bool? { nil }
    func pointAtValue() {}
    /// The user has moved the pointer, or a filter has.
    func pointerDidMove(byFilter: Bool) {}
    /// Space or a click.
    func take() {}
    /// The keys that differ from one kind of list to the other.
    func handleOwn(_ key: Key) -> Bool { false }
    func choose(options: [Option]) {}

    /// Keeps what a filter has found, and clears it. One that matches nothing stays, as the field's fault.
    func finishFiltering() {
        if !picker.filter.isEmpty && picker.count > 0 && !picker.isStale { setFilter("") }
    }

    /// Sets the value on the user's behalf.
    final func choose(_ write: () -> Void) {
        isChoosing = true
        let revision = valueNode.valueRevision
        write()
        isChoosing = false
        // A subscriber has written another value.
        if valueNode.valueRevision > revision + 1 { valueDidChange() }
    }

    final func setFilter(_ text: String) {
        isTypingFilter = isTypingFilter && !text.isEmpty
        Propagation.batch {
            picker.setFilter(text, clock: node.tree?.clock)
            updateDraft()
        }
    }

    /// Whether Enter has nothing to take, and must not pass over that in silence.
    var isStuck: Bool {
        switch picker.options.state {
        case .waiting, .failed: true
        default: fieldNode.draft.fault != nil
        }
    }

    private var isWaitingForOptions: Bool {
        switch picker.options.state {
        case .loading: true
        // A key that was typed blind means the best of all options; only one that follows a look means the best so far.
        case .growing:
            picker.isStale || picker.count == 0 || !window.hasShown(picker) || context?.hasFreshInput != true
        case .ready: picker.isBehind
        case .waiting, .failed: false
        }
    }

    private var emptyListWords: String? {
        guard picker.count == 0 else { return nil }
        return switch picker.options.state {
        case .loading, .growing: "\(context?.spinner ?? "…") loading"
        case .waiting(let other): "answer \(other) first"
        case .failed: "Enter tries again"
        case .ready: picker.isBehind ? "" : picker.options.list.count == 0 ? "no options" : "no match"
        }
    }

    private func drawSummary(on canvas: inout Canvas) {
        let list = picker.options.list
        let isCounted = isFocused && list.count > 0 && picker.options.state != .loading
        let progress = picker.options.state == .growing ? " \(context?.spinner ?? "…")" : ""
        let corner = isCounted ? "\(picker.count) of \(list.count)\(progress)" : "▾"
        let room = max(canvas.size.columns - corner.displayWidth - 2, min(canvas.size.columns, 8))
        if room < canvas.size.columns - 1 { canvas.write(corner, column: room + 2, .quiet) }
        let isLoading = !isFocused && picker.options.state == .loading
        var end = 0
        if !picker.filter.isEmpty {
            end = canvas.write(picker.filter.fitted(to: room - 1, keeping: .max).text)
        } else if isEmpty || standsAlone && !takesSeveral {
            canvas.write((isLoading ? "loading…" : placeholder).truncated(to: room), .quiet)
        } else {
            canvas.write(summary(width: room))
        }
        // With no filter, the cursor marks the pointer for a screen reader.
        if isFocused && (!picker.filter.isEmpty || picker.count == 0 || standsAlone) {
            canvas.placeCursor(column: end)
        }
    }

    private func handle(_ key: Key) -> Bool {
        if handleOwn(key) { return true }
        let leap = max(extraRows - 1, 1)
        switch key {
        case .up, .control("p"): movePointer(to: picker.pointer - 1)
        case .down, .control("n"): movePointer(to: picker.pointer + 1)
        case .pageUp: movePointer(to: picker.pointer - leap)
        case .pageDown: movePointer(to: picker.pointer + leap)
        case .home: movePointer(to: 0)
        case .end: movePointer(to: .max)
        case .space where !isTypingFilter: take()
        case .backspace: if !picker.filter.isEmpty { setFilter(String(picker.filter.dropLast())) }
        case .escape, .control("u"), .control("w"): if !picker.filter.isEmpty { setFilter("") }
        case .enter:
            guard isStuck else { return false }
            if verdict.isFailed { recheck() }
            context?.onRefusal()
        default:
            guard let scalar = key.typed else { return false }
            type(String(scalar))
        }
        return true
    }

    private func type(_ text: String) {
        guard picker.filter.utf8.count < Self.longestFilter else { return }
        isTypingFilter = true
        setFilter(picker.filter + text.unicodeScalars.prefix(Self.longestFilter).map(String.init).joined())
    }

    private func movePointer(to rank: Int) {
        guard picker.count > 0 else { return }
        isTypingFilter = false
        picker.point(atRank: rank)
        window.followsPointer = true
        pointerDidMove(byFilter: false)
    }

    private func refreshMatches() {
        Propagation.batch {
            picker.refresh(clock: node.tree?.clock)
            updateDraft()
        }
        setNeedsDisplay()
        context?.onReadiness()
    }

    private func matchesDidChange(areFirst: Bool) {
        window.followsPointer = window.followsPointer || areFirst
        Propagation.batch {
            if picker.filter.isEmpty { pointAtValue() }
            if areFirst || !picker.filter.isEmpty { pointerDidMove(byFilter: true) }
            if !isFocused { finishFiltering() }
            updateDraft()
        }
        setNeedsDisplay()
        context?.onReadiness()
    }

    private func updateDraft() {
        let isUnfinished =
            picker.isStale
            || picker.count == 0 && (picker.isBehind || [.growing, .loading].contains(picker.options.state))
        fieldNode.draft =
            if picker.filter.isEmpty {
                .valid
            } else if isUnfinished {
                .pending
            } else {
                picker.count == 0
                    ? .invalid("nothing matches '\(picker.filter.abbreviated(to: 30))'") : .valid
            }
    }
}

extension ListField: PlainList {
    var takesSeveral: Bool { Value.self == [Option].self }
    var optionCount: Int { picker.options.list.count }
    var optionsState: OptionsState { picker.options.state }

    func option(at index: Int) -> Choice<String> {
        let option = picker.options.list[index]
        return Choice(
            picker.options.list.name(of: option.value), label: option.label, description: option.description,
            isDisabled: option.isDisabled)
    }

    func choose(indices: [Int]) {
        choose(options: indices.map { picker.options.list[$0].value })
    }
}
