/// Answers that broke a form's rules.
public struct RefusedAnswers: Error, CustomStringConvertible {
    /// Each fault, with its file and its field.
    public let faults: [String]

    /// The faults, one to a line.
    public var description: String { faults.joined(separator: "\n") }
}
