/// A day, typed in any of the ways that `Day(reading:today:)` takes, and shown with its weekday.
///
///     let window = DateField("Window", rules: [.required, try .earliest("today")])
public final class DateField: LineField<Day?> {
    /// Creates a date field.
    public init(_ label: String, value: Day? = nil, rules: [Rule<Day?>] = []) {
        let format = DayFormat()
        super.init(label, text: value?.description ?? "", blank: nil, format: format, rules: rules)
        format.today = { [weak self] in self?.node.tree?.today ?? .today }
        placeholder = "yyyy-mm-dd, today, +3d"
    }

    override var gloss: String? { value.map { $0.description == text ? $0.weekday : "\($0.weekday) \($0)" } }

    override func summary(width: Int) -> String { (value?.description ?? "").truncated(to: width) }
}
