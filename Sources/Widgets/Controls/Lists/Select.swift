/// One choice from a list. Moving the pointer or filtering chooses as you go, Enter takes the option that is
/// pointed at, and Delete takes the choice back.
///
///     let role = Select("Role", options: ["reader", "writer"])
///     let size = Select("Size", options: Size.allCases)  // its value is a Size?
public final class Select<Option: Hashable & Sendable>: ListField<Option, Option?>, Adjustable {
    /// What to go back to if the filter that is being typed is given up.
    private var valueBeforeFilter: Option??

    /// Creates a select whose options are shown as they print.
    public convenience init(
        _ label: String, options: [Option] = [], value: Option? = nil, rules: [Rule<Option?>] = []
    ) {
        self.init(label, options: Choice.list(of: options), value: value, rules: rules)
    }

    /// Creates a select whose options have labels or descriptions of their own.
    public convenience init(
        _ label: String, options: [Choice<Option>], value: Option? = nil, rules: [Rule<Option?>] = []
    ) {
        self.init(label, options: Options(ChoiceList(options)), value: value, rules: rules)
    }

    package init(_ label: String, options: Options<Option>, value: Option?, rules: [Rule<Option?>]) {
        super.init(label, options: options, value: value, format: ChoiceFormat(options), rules: rules)
    }

    public override var keyHints: [String] {
        (picker.count > 0 ? ["Enter choose"] : []) + super.keyHints
    }

    override func finishFiltering() {
        if picker.count > 0 { valueBeforeFilter = nil }
        super.finishFiltering()
    }

    override var isStuck: Bool { super.isStuck || picker.pointed?.isDisabled == true }

    override func summary(width: Int) -> String { answerText.fitted(to: width, keeping: .max).text }

    override func valueDidChange() {
        if !isChoosing { valueBeforeFilter = nil }
        super.valueDidChange()
    }

    override func pointAtValue() {
        if !picker.point(atIndex: value.flatMap(picker.options.list.index(of:))) { picker.point(atRank: 0) }
    }

    override func pointerDidMove(byFilter: Bool) {
        guard byFilter else { return take() }
        if picker.filter.isEmpty {
            guard let earlier = valueBeforeFilter.take() else { return }
            choose { adjust(to: earlier) }
            pointAtValue()
        } else if let pointed = picker.pointed {
            if isTypingFilter && valueBeforeFilter == nil { valueBeforeFilter = .some(value) }
            choose { adjust(to: pointed.value) }
        }
    }

    override func take() {
        guard let pointed = picker.pointed else { return }
        valueBeforeFilter = nil
        choose { adjust(to: pointed.value) }
    }

    override func handleOwn(_ key: Key) -> Bool {
        switch key {
        case .enter:
            take()
            return false
        case .delete:
            valueBeforeFilter = nil
            choose { adjust(to: nil) }
            if !picker.filter.isEmpty { setFilter("") }
            return true
        default: return false
        }
    }

    override func choose(options: [Option]) {
        valueNode.enter(options.first)
    }
}
