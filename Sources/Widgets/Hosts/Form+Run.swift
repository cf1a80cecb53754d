extension Form {
    /// Shows the form on `/dev/tty` until it ends, and restores the terminal. Ctrl-C ends the process by
    /// SIGINT, unless `processEffects` declines that. A form that has ended can be run again, with its values as they were.
    ///
    ///     let name = try await form.run { nameField.value }
    ///
    /// - Parameters:
    ///   - plain: Whether to ask one question a line, for a screen reader. `TERM=dumb` has that effect too.
    ///   - inline: Whether to draw under the cursor, and leave a line for each answer, rather than cover the screen.
    ///   - result: Reads the fields, at the moment when they have all passed.
    /// - Returns: What `result` gave.
    /// - Throws: `FormError.cancelled` if the form was not submitted, another `FormError` if it could not be
    ///   shown, or `CancellationError` if the task was cancelled.
    public func run<Result>(plain: Bool = false, inline: Bool = false, result: @escaping () -> Result = {})
        async throws -> Result
    {
        try Task.checkCancellation()
        isInline = inline || isQuestion
        let host: () async throws -> Void =
            if plain || Self.isTerminalDumb { try PlainHost(self).run } else {
                try TerminalHost(self, inline: isInline, effects: processEffects).run
            }
        begin()
        let submitted = self.result(result)
        let cancellations = PassthroughSubject<Void, Never>()
        let listening = cancellations.sinkOnMainActor { self.cancel() }
        defer { listening.cancel() }
        try await withTaskCancellationHandler(operation: host) { cancellations.send() }
        if let result = submitted() { return result }
        try Task.checkCancellation()
        throw outcome == .interrupted ? FormError.interrupted : .cancelled
    }

    package static var isTerminalDumb: Bool { environmentValue("TERM") == "dumb" }
}
