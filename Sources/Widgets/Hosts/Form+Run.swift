extension Form {
    /// Shows the form on `/dev/tty` until it ends, and restores the terminal. Ctrl-C ends the process by
    /// SIGINT. A form that has ended can be run again, with its values as they were.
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
        let plainHost = plain || Self.isTerminalDumb ? try PlainHost(self) : nil
        let fullHost = plainHost == nil ? try TerminalHost(self) : nil
        begin()
        let submitted = self.result(result)
        let failure = await withTaskCancellationHandler { () -> FormError? in
            await fullHost?.run()
            do throws(FormError) { try await plainHost?.run() } catch { return error }
            return nil
        } onCancel: {
            DispatchQueue.main.async { self.cancel() }
        }
        guard let result = submitted() else { throw failure ?? .cancelled }
        return result
    }

    package static var isTerminalDumb: Bool { environmentValue("TERM") == "dumb" }
}
