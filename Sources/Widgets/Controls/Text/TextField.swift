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

    /// Offers some words as the user types. Tab completes as a shell does, and any other text is allowed too.
    @discardableResult
    public func suggestions(_ words: [String]) -> Self {
        completer = Completer()
        completer?.suggestions.words = SortedWords(words)
        return self
    }

    /// Takes the suggestions from the first value of a publisher, which is made afresh whenever some other
    /// fields change. If it fails there are none.
    @discardableResult
    public func suggestions(
        dependingOn others: [Field], _ load: @escaping (FormClock) -> some Publisher<[String], Refusal>
    ) -> Self {
        let completer = Completer()
        self.completer = completer
        valueNode.load(completer.suggestions, using: others.map { $0.fieldNode }, about: { "" }) { _, clock in
            load(clock).map { @Sendable in SortedWords($0) }
        }
        return self
    }
}
