/// Any number of choices from a list, ticked with Space or a click. The user's choices are kept in the
/// list's order.
public final class MultiSelect<Option: Hashable & Sendable>: ListField<Option, [Option]>, Adjustable {
    private var ticked: (revision: Int, options: Set<Option>)?
    /// Once the user has unticked something, an empty list is their answer, and Enter must not fill it.
    private var hasUnticked = false

    /// Creates a multi-select whose options are shown as they print.
    public convenience init(
        _ label: String, options: [Option] = [], value: [Option] = [], rules: [Rule<[Option]>] = []
    ) {
        self.init(label, options: Choice.list(of: options), value: value, rules: rules)
    }

    /// Creates a multi-select whose options have labels or descriptions of their own.
    public convenience init(
        _ label: String, options: [Choice<Option>], value: [Option] = [], rules: [Rule<[Option]>] = []
    ) {
        self.init(label, options: Options(ChoiceList(options)), value: value, rules: rules)
    }

    package init(_ label: String, options: Options<Option>, value: [Option], rules: [Rule<[Option]>]) {
        super.init(label, options: options, value: value, format: ChoicesFormat(options), rules: rules)
    }

    public override var keyHints: [String] {
        guard picker.count > 0 else { return super.keyHints }
        let tick = isTypingFilter ? "Enter tick" : standsAlone ? "Space or Tab tick" : "Space tick"
        return [tick] + super.keyHints + ["Ctrl-A all"]
    }

    override var preferredWidth: Int {
        max(
            super.preferredWidth,
            value.prefix(20).reduce(12) { $0 + picker.options.label(of: $1).utf8.count + 2 })
    }

    override func summary(width: Int) -> String {
        let labels = value.prefix(width).map(picker.options.label)
        let whole = labels.joined(separator: ", ")
        guard labels.count < value.count || whole.displayWidth > width else { return whole }
        return "\(value.count) ticked: \(whole)".truncated(to: width)
    }

    override func tick(_ option: Option) -> Bool? { tickedOptions.contains(option) }

    override func take() {
        guard let pointed = picker.pointed else { return }
        setTicked(!tickedOptions.contains(pointed.value), [pointed])
    }

    override func handleOwn(_ key: Key) -> Bool {
        switch key {
        case .enter where isTypingFilter:
            guard let index = picker.pointedIndex else { return false }
            setTicked(true, [picker.options.list[index]])
            setFilter("")
            picker.point(atIndex: index)
        case .enter where standsAlone && isEmpty && !hasUnticked:
            take()
            return picker.pointed?.isDisabled == true
        case .tab where standsAlone:
            take()
            isTypingFilter = false
        case .control("a"):
            let matching = picker.matchingIndices.map { picker.options.list[$0] }.filter { !$0.isDisabled }
            let ticked = tickedOptions
            setTicked(!matching.allSatisfy { ticked.contains($0.value) }, matching)
        default: return false
        }
        return true
    }

    override func choose(options: [Option]) {
        valueNode.enter(picker.options.ordered(options))
    }

    private var tickedOptions: Set<Option> {
        if ticked?.revision != valueNode.valueRevision { ticked = (valueNode.valueRevision, Set(value)) }
        return ticked?.options ?? []
    }

    /// Choices that are no longer options cannot be unticked, so any tick lets go of them.
    private func setTicked(_ ticks: Bool, _ options: [Choice<Option>]) {
        if ticks, let refused = options.first(where: { $0.isDisabled }) {
            context?.notice = Notice("'\(refused.label)' cannot be chosen", .invalid)
            context?.onRefusal()
            return
        }
        if !ticks && !options.isEmpty { hasUnticked = true }
        let (list, changed) = (picker.options.list, options.map { $0.value })
        let kept = tickedOptions.filter { list.index(of: $0) != nil }
        choose { adjust(to: picker.options.ordered(ticks ? kept.union(changed) : kept.subtracting(changed))) }
    }
}
