/// A day, or nothing.
package final class DayFormat: ValueFormat {
    /// What "today" means.
    package var today: () -> Day = { .today }

    package init() {}

    package var hint: String? { "a date, such as \(today())" }

    package func value(from text: String) throws(Refusal) -> Day? {
        text.isBlank ? nil : try Day(reading: text, today: today())
    }

    package func text(for value: Day?) -> String { value?.description ?? "" }
    package func data(for value: Day?) -> FormValue { value.map { .string($0.description) } ?? .null }
    package func isEmpty(_ value: Day?) -> Bool { value == nil }
}
