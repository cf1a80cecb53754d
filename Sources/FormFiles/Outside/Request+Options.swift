import SignalsHTTP
import Widgets

/// A request as a source of options, suggestions or a default.
extension Request {
    private nonisolated static let mebibytes = 16

    /// One list, from any thread.
    func options() -> AnyPublisher<[Choice<String>], Refusal> {
        load { [hasColumns] text throws(Refusal) in
            try OptionReader.options(inLines: text, hasColumns: hasColumns)
        } reply: { reply throws(FileFault) in
            try OptionReader.options(in: reply, mergingRepeats: true)
        }
    }

    /// One answer, from any thread. With `isList`, each of a command's lines is a choice.
    func value(isList: Bool) -> AnyPublisher<FormValue, Refusal> {
        load { text throws(Refusal) in
            guard isList else { return .string(text.droppingFinalLineBreaks) }
            return .array(
                try OptionReader.options(inLines: text, hasColumns: false).map { .string($0.value) })
        } reply: {
            $0.value
        }
    }

    private func load<Output: Sendable>(
        output readOutput: @escaping @Sendable (String) throws(Refusal) -> Output,
        reply readReply: @escaping @Sendable (FileValue) throws(FileFault) -> Output
    ) -> AnyPublisher<Output, Refusal> {
        switch target {
        case .command(let launch):
            return run(launch, input: [], outputLimit: Self.mebibytes << 20) { [showsErrors] ending in
                Result { () throws(Refusal) in
                    try readOutput(
                        Self.output(of: ending.get(), named: launch.arguments[0], showsErrors: showsErrors))
                }
            }
            .eraseToAnyPublisher()
        case .url(let template):
            do {
                return get(try template.url(filling: values)) { response in
                    Result { () throws(Refusal) in try Self.read(response, with: readReply) }
                }
            } catch {
                return Fail(error: Refusal("a value that it uses \(error)")).eraseToAnyPublisher()
            }
        }
    }

    private nonisolated static func output(of exit: Subprocess.Exit, named name: String, showsErrors: Bool)
        throws(Refusal) -> String
    {
        guard exit.status == 0 else {
            throw Refusal(
                (showsErrors ? exit.errors.firstLine : nil) ?? "\(name) ended with status \(exit.status)")
        }
        guard !exit.output.isCut else {
            throw Refusal("\(name) printed more than the limit of \(mebibytes) MiB")
        }
        guard let text = String(validating: exit.output.bytes, as: UTF8.self), !exit.output.bytes.contains(0)
        else {
            throw Refusal("\(name) printed something that is not UTF-8 text")
        }
        return text
    }

    private nonisolated static func read<Output>(
        _ response: HTTPResponse, with readReply: (FileValue) throws(FileFault) -> Output
    ) throws(Refusal) -> Output {
        guard (200..<300).contains(response.status) else { throw response.refusal }
        guard let text = String(data: response.body, encoding: .utf8) else {
            throw Refusal("the reply is not UTF-8 text")
        }
        do {
            let reply = FileValue(value: try FormValue(json: text, name: "the reply"), file: "the reply")
            return try readReply(reply)
        } catch {
            throw Refusal(error.description)
        }
    }
}

extension String {
    /// As a shell's `$(…)` leaves it.
    fileprivate var droppingFinalLineBreaks: String {
        lastIndex { !$0.isNewline }.map { String(self[...$0]) } ?? ""
    }
}
