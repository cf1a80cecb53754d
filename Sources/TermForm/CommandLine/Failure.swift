import FormFiles

/// Why the program ends without a result.
struct Failure: Error {
    enum Status: Int32 {
        case cancelled = 1
        case cannotStart = 2
        case refused = 3
        case unwritten = 4
        case timedOut = 124
        /// Ctrl-C in a tape, or while SIGINT is ignored.
        case interrupted = 130
    }

    let lines: [String]
    var status = Status.cannotStart

    func report() {
        Output.warn(lines)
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

    init(_ message: String, status: Status = .cannotStart) {
        self.init(lines: ["termform: \(message)"], status: status)
    }
}
