import SignalsHTTP
import Widgets

/// A request as a check. Only exit status 0, or a 2xx reply, makes a value valid.
extension Request {
    /// What a shell or `env` exits with when it cannot find or start a program.
    private nonisolated static let notRunStatuses: ClosedRange<Int32> = 126...127
    /// The 4xx statuses that are about the asker, the method or the moment, and say nothing of the value.
    private nonisolated static let statusesWithNoVerdict: Set = [401, 403, 405, 407, 408, 421, 425, 426, 429]

    /// One verdict, from any thread. `refusal` is the message for one that refuses in silence.
    func verdict(on value: [UInt8], hiding secrets: Secrets, refusal: String) -> AnyPublisher<Verdict, Never>
    {
        let verdicts: AnyPublisher<Verdict, Refusal>
        switch target {
        case .command(let launch):
            verdicts = run(launch, input: value, outputLimit: 16 << 10) { [showsErrors] ending in
                ending.flatMap { exit in
                    if exit.status == 0 { return .success(.valid) }
                    let words = exit.output.firstLine ?? (showsErrors ? exit.errors.firstLine : nil)
                    let message = words.flatMap(secrets.screened)
                    guard Self.notRunStatuses.contains(exit.status) else {
                        return .success(.invalid(message ?? refusal))
                    }
                    return .failure(
                        Refusal(
                            message
                                ?? "\(launch.arguments[0]) could not run a program (status \(exit.status))"))
                }
            }
            .eraseToAnyPublisher()
        case .url(let template):
            do {
                let text = String(decoding: value, as: UTF8.self)
                let url = try template.url(filling: values.merging(["value": text]) { $1 })
                verdicts = get(url) { Self.verdict(for: $0, refusal: refusal) }
            } catch {
                return Just(.invalid(error.description)).eraseToAnyPublisher()
            }
        }
        return verdicts.catch { @Sendable in Just(.failed($0.description)) }.eraseToAnyPublisher()
    }

    private nonisolated static func verdict(for response: HTTPResponse, refusal: String) -> Result<
        Verdict, Refusal
    > {
        switch response.status {
        case 200..<300: .success(.valid)
        case 400..<500 where !statusesWithNoVerdict.contains(response.status):
            .success(.invalid(response.message ?? refusal))
        default: .failure(response.refusal)
        }
    }
}
