/// Yes or no. No counts as empty.
package struct SwitchFormat: ValueFormat {
    package init() {}

    package var hint: String? { "y or n" }

    package func value(from text: String) throws(Refusal) -> Bool {
        guard let isOn = text.isEmpty ? false : Bool(answer: text) else { throw Refusal("must be yes or no") }
        return isOn
    }

    package func text(for value: Bool) -> String { value ? "y" : "n" }
    package func data(for value: Bool) -> FormValue { .bool(value) }
    package func isEmpty(_ value: Bool) -> Bool { !value }
}

extension Bool {
    /// Reads yes or no in the ways that people write them.
    package init?(answer: String) {
        switch answer.trimmingSpaces.lowercased() {
        case "y", "yes", "true", "on", "1": self = true
        case "n", "no", "false", "off", "0": self = false
        default: return nil
        }
    }
}
