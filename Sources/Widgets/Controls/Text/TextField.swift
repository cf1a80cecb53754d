/// A line of text, or a password.
public final class TextField: LineField<String> {
    /// Creates a text field.
    ///
    /// - Parameters:
    ///   - label: What the field is called.
    ///   - text: The text to start with.
    ///   - isSecure: Whether the text is a password, which is masked and kept out of recordings.
    ///   - trimsSpaces: Whether `value` leaves out the spaces around the text.
    ///   - rules: What the value must satisfy.
    public init(
        _ label: String, text: String = "", isSecure: Bool = false, trimsSpaces: Bool = false,
        rules: [Rule<String>] = []
    ) {
        let format = TextFormat(spaces: trimsSpaces ? .trimmed : isSecure ? .kept : .keptAroundText)
        super.init(label, text: text, blank: "", format: format, isSecret: isSecure, rules: rules)
    }
}
