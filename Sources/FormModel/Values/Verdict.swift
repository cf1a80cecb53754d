/// What is known of a field's value.
public enum Verdict: Hashable, Sendable {
    /// The value has passed, perhaps with a word such as "available".
    case valid(String?)
    /// The value is refused, for a reason.
    case invalid(String)
    /// A check has yet to answer.
    case pending
    /// The check could not be made, for a reason. Submitting tries it again.
    case failed(String)

    /// The value has passed.
    public static var valid: Verdict { .valid(nil) }

    /// Whether the value has passed.
    public var isValid: Bool {
        if case .valid = self { true } else { false }
    }

    /// Whether the check could not be made.
    public var isFailed: Bool {
        if case .failed = self { true } else { false }
    }

    /// Why the value cannot be submitted, if that is settled.
    public var fault: String? {
        switch self {
        case .invalid(let reason): reason
        case .failed(let reason): "could not be checked: \(reason)"
        case .valid, .pending: nil
        }
    }
}
