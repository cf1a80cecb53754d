/// A line of text, or a password.
public final class TextField: LineField<String> {
    private let isSecure: Bool
    private let trimsSpaces: Bool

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
        self.isSecure = isSecure
        self.trimsSpaces = trimsSpaces
        super.init(label, text: text, blank: "", rules: rules)
    }

    public override var isSecret: Bool { isSecure }
    public override var isEmpty: Bool { value.isEmpty }

    public override func read(_ text: String) -> String { trimsSpaces ? text.trimmingSpaces : text }

    public override func write(_ value: String) -> String { value }

    override func isSame(_ first: String, _ second: String) -> Bool { first.isIdentical(to: second) }
}
