import Signup
import TestSupport
import Widgets

/// The signup, played in process.
@MainActor enum ReplaySuite {
    /// Answers at once, and hashes nothing.
    private struct InstantAccounts: Accounts {
        let status = Just(ServiceStatus()).eraseToAnyPublisher()

        func isTaken(_ username: String) -> AnyPublisher<Bool, Refusal> {
            Result.Publisher(false).eraseToAnyPublisher()
        }
        func create(username: String, password: String) -> AnyPublisher<Creation, Never> {
            Just(.created).eraseToAnyPublisher()
        }
    }

    static func run() throws {
        let scenario = try Tape(contentsOf: "\(Scratch.projectRoot)/Tests/Tapes/taken-then-free.tape")
        let cost = Cost(count: 20) { count in
            for _ in 0..<count { precondition(play(scenario).outcome == .submitted) }
        }
        Report.table("Replay in process", "ms", "Target")
        Report.row(
            "The 41-key signup", cost.milliseconds.short,
            Report.verdict("37 ms ÷ 20", isMet: cost.milliseconds <= 37 / 20))

        var previous: Double?
        for keys in [10_000, 100_000, 1_000_000] {
            let text = String(repeating: "Type \"lovelace12\" Backspace 10\n", count: keys / 20)
            let time = Cost(count: 1, runs: 3) { _ in consume((try? Tape(text)).map(play)) }.milliseconds
            Report.row(
                "\(keys) keys, parsed and played", time.short,
                previous.map { Report.verdict("growth 12×", isMet: time <= 12 * $0) } ?? "")
            previous = time
        }
        reportMemory()
    }

    private static func reportMemory() {
        let replay = Replay(signup())
        let burst = Array(
            repeating: [.type("lovelace12", pause: 0.1), Step.press(.backspace, times: 10)], count: 500
        ).flatMap { $0 }
        replay.play(burst)
        let before = heapInUse
        for _ in 0..<100 { replay.play(burst) }
        let growth = heapInUse - before
        print(
            "\n"
                + Report.verdict(
                    "Heap growth over a million keys: \(growth) bytes, target under 16 kB",
                    isMet: growth < 16_000))
        consume(replay)
    }

    private static func signup() -> Form { SignupForm(accounts: InstantAccounts(), clock: FormClock()).form }

    private static func play(_ tape: Tape) -> Form {
        let replay = Replay(signup())
        do { try replay.play(tape) } catch { fatalError("\(error)") }
        return replay.form
    }
}
