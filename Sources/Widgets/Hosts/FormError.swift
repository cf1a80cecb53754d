/// Why a form gave no result.
public enum FormError: Error, Equatable, CustomStringConvertible {
    /// The user cancelled, or input ended.
    case cancelled
    /// The user pressed Ctrl-C, and that has not ended the process. See `ProcessEffects.interruptsJob`.
    case interrupted
    /// The process has no controlling terminal.
    case noTerminal
    /// The terminal database has no entry for `TERM`, nor for a common terminal.
    case unknownTerminal
    /// Another form is on the terminal.
    case terminalInUse
    /// Plain mode came to a field that is at fault and disabled, with its label and the fault.
    case locked(String)

    init(_ error: TerminalError) {
        self =
            switch error {
            case .noTerminal: .noTerminal
            case .unknownTerminal: .unknownTerminal
            case .terminalInUse: .terminalInUse
            }
    }

    /// The cause, in words.
    public var description: String {
        switch self {
        case .cancelled: "the form was cancelled"
        case .interrupted: "the form was interrupted"
        case .noTerminal: "there is no terminal to show the form on"
        case .unknownTerminal: "no terminal description was found; install ncurses-base, or use plain mode"
        case .terminalInUse: "another form is on the terminal"
        case .locked(let fault): fault
        }
    }
}
