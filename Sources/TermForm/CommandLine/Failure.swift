import FormFiles
import Glibc

/// Why the program ends without a result.
struct Failure: Error {
    enum Status: Int32 {
        case cancelled = 1
        case cannotStart = 2
        case refused = 3
        /// Ctrl+C in a tape.
        case interrupted = 130
    }

    let lines: [String]
    var status = Status.cannotStart

    func report() {
        // Messages quote what users wrote, which must not command the terminal.
        try? Output.write(lines.map { $0.printable + "\n" }.joined(), to: STDERR_FILENO)
    }
}

extension Failure {
    static let cancelled = Failure(lines: [], status: .cancelled)

    init(explaining error: any Error) {
        self =
            switch error {
            case let failure as Failure: failure
            case let refusal as Refusal: Failure(refusal.description)
            case let answers as RefusedAnswers: Failure(lines: answers.faults, status: .refused)
            default: Failure(lines: ["\(error)"])
            }
    }

    init(_ message: String) {
        self.init(lines: ["termform: \(message)"])
    }
}
