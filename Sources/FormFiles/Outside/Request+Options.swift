import SignalsHTTP
import Widgets

/// A request as a source of options.
extension Request {
    private nonisolated static let mebibytes = 16

    /// One list, from any thread. With `hasColumns`, a command's line is a value, a label and a description.
    func options(hasColumns: Bool) -> AnyPublisher<[Choice<String>], Refusal> {
        switch target {
        case .command(let launch):
            return run(launch, input: "", outputLimit: Self.mebibytes << 20) { [usesSecret] ending in
                Result { () throws(Refusal) in
                    let text = try Self.output(
                        of: ending.get(), named: launch.arguments[0], showsErrors: !usesSecret)
                    return try OptionReader.options(inLines: text, hasColumns: hasColumns)
                }
            }
            .eraseToAnyPublisher()
        case .url(let template):
            do {
                return get(try template.url(filling: values)) { response in
                    Result { () throws(Refusal) in try Self.options(in: response) }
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

    private nonisolated static func options(in response: HTTPResponse) throws(Refusal) -> [Choice<String>] {
        guard (200..<300).contains(response.status) else { throw response.refusal }
        guard let text = String(data: response.body, encoding: .utf8) else {
            throw Refusal("the reply is not UTF-8 text")
        }
        do {
            let reply = FileValue(value: try FormValue(json: text, name: "the reply"), file: "the reply")
            return try OptionReader.options(in: reply, mergingRepeats: true)
        } catch {
            throw Refusal(error.description)
        }
    }
}
