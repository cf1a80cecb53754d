import Widgets

/// Runs a command with the value on its standard input.
struct CommandCheck: OutsideCheck {
    let arguments: [String]
    let folder: String
    let timeout: TimeSpan
    /// The message for a command that refuses in silence.
    let refusal: String

    func verdict(on value: String) -> AnyPublisher<Verdict, Never> {
        Producer { emitter in
            let process = Subprocess()
            DispatchQueue(label: "check").async {
                emitter.finish(
                    with: .success(
                        verdict(for: process.run(arguments, in: folder, input: value, timeout: timeout))))
            }
            return AnyCancellable(process.stop)
        }
        .eraseToAnyPublisher()
    }

    private func verdict(for ending: Subprocess.Ending) -> Verdict {
        switch ending {
        case .exited(0, _): .valid
        case .exited(_, let output):
            .invalid(
                output.split(whereSeparator: \.isNewline).lazy.map { String($0).trimmingSpaces }.first {
                    !$0.isEmpty
                } ?? refusal)
        case .killed(let signal): .failed("\(arguments[0]) was ended by signal \(signal)")
        case .stopped: .failed("\(arguments[0]) took longer than \(timeout.magnitude / 1_000_000) ms")
        case .notStarted(let reason): .failed("cannot run \(arguments[0]): \(reason)")
        }
    }
}
