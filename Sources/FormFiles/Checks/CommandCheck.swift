import Widgets

/// Runs a command with the value on its standard input. Only exit status 0 makes the value valid.
struct CommandCheck: OutsideCheck {
    /// Only a line is ever shown.
    private static let outputLimit = 16 << 10
    /// What a shell or `env` exits with when it cannot find or start a program.
    private static let notRunStatuses: ClosedRange<Int32> = 126...127

    let launch: Launch
    let timeout: TimeSpan
    /// The message for a command that refuses in silence.
    let refusal: String
    /// Programs quote their input when they complain of it, so a secret's check has its errors dropped.
    let isSecret: Bool

    func verdict(on value: String) -> AnyPublisher<Verdict, Never> {
        Producer { emitter in
            let process = Subprocess(launch, timeout: timeout, outputLimit: Self.outputLimit)
            DispatchQueue(label: "check").async {
                emitter.finish(with: .success(verdict(of: process, on: value)))
            }
            return AnyCancellable(process.stop)
        }
        .eraseToAnyPublisher()
    }

    private func verdict(of process: Subprocess, on value: String) -> Verdict {
        do {
            let exit = try process.run(input: value)
            if exit.status == 0 { return .valid }
            let message = firstLine(of: exit.output) ?? (isSecret ? nil : firstLine(of: exit.errors))
            guard Self.notRunStatuses.contains(exit.status) else { return .invalid(message ?? refusal) }
            return .failed(
                message ?? "\(launch.arguments[0]) could not run a program (status \(exit.status))")
        } catch {
            return .failed(error.description)
        }
    }

    private func firstLine(of contents: Capture.Contents) -> String? {
        contents.text.split(whereSeparator: \.isNewline).lazy
            .map { String($0).trimmingSpaces }
            .first { !$0.isEmpty }
    }
}
