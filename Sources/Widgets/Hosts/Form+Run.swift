/// Why a form gave no result.
public enum FormError: Error, CustomStringConvertible {
    /// The user cancelled, or input ended.
    case cancelled
    /// The process has no controlling terminal.
    case noTerminal
    /// The terminal database has no entry for `TERM`, nor for a common terminal.
    case unknownTerminal
    /// Another form is on the terminal.
    case terminalInUse

    /// The cause, in words.
    public var description: String {
        switch self {
        case .cancelled: "the form was cancelled"
        case .noTerminal: "there is no terminal to show the form on"
        case .unknownTerminal: "no terminal description was found; install ncurses-base, or use plain mode"
        case .terminalInUse: "another form is on the terminal"
        }
    }
}

extension Form {
    /// Shows the form on `/dev/tty` until it ends, and restores the terminal. Ctrl-C ends the process by
    /// SIGINT. A form runs once.
    ///
    ///     let name = try await form.run { nameField.value }
    ///
    /// - Parameters:
    ///   - plain: Whether to ask one question a line, for a screen reader. `TERM=dumb` has that effect too.
    ///   - result: Reads the fields, at the moment when they have all passed.
    /// - Returns: What `result` gave.
    /// - Throws: `FormError.cancelled` if the form was not submitted, or why it could not be shown.
    public func run<Result>(plain: Bool = false, result: @escaping () -> Result = {}) async throws(FormError)
        -> Result
    {
        let submitted = self.result(result)
        let cancellation = { @Sendable [clock, weak self] in
            clock.schedule { MainActor.assumeIsolated { self?.cancel() } }
        }
        let host =
            if plain || Self.isTerminalDumb { try PlainHost(self).run } else { try CursesHost(self).run }
        await withTaskCancellationHandler(operation: host, onCancel: cancellation)
        guard let result = submitted() else { throw .cancelled }
        return result
    }

    /// Reads the fields when they are approved, since the user may edit on while the submit action runs.
    /// The closure that is returned gives that reading once the form has been submitted.
    package func result<Result>(_ read: @escaping () -> Result) -> () -> Result? {
        var approved: Result?
        keep(submission.approvals.sink { approved = read() })
        return { self.outcome == .submitted ? approved : nil }
    }

    package static var isTerminalDumb: Bool { environmentValue("TERM") == "dumb" }
}
