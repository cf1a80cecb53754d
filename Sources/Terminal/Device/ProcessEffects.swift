/// What a form does to the whole process while it is on the terminal. Each is undone when it ends, and each
/// can be declined.
///
///     form.processEffects.remove(.interruptsJob)  // Ctrl-C now throws FormError.interrupted
public struct ProcessEffects: OptionSet, Sendable {
    /// The bits.
    public let rawValue: UInt8

    /// Creates the set from its bits.
    public init(rawValue: UInt8) {
        self.rawValue = rawValue
    }

    /// Handles signals, so as to follow resizes and job control and to restore the terminal however the process
    /// ends. A signal that is ignored stays so, and your own handler stays in place, except for a crash or SIGQUIT.
    public static var handlesSignals: Self { Self(rawValue: 1) }
    /// Holds back what is printed to the terminal, so that it neither spoils the form nor is lost.
    public static var holdsOutput: Self { Self(rawValue: 2) }
    /// Ctrl-C sends SIGINT to the whole job, as it does at any other time, so a calling script stops too.
    public static var interruptsJob: Self { Self(rawValue: 4) }
    /// All of them, which is the default.
    public static var all: Self { [.handlesSignals, .holdsOutput, .interruptsJob] }
}
