/// A script of steps, expectations and screenshots, spelt as in VHS.
///
///     try Replay(form).play(Tape(contentsOf: "signup.tape"))
public struct Tape: Sendable {
    enum Action {
        case step(Step)
        /// Typing that only a password field may receive.
        case secret(Step)
        case expect(String, isShown: Bool)
        case screenshot(path: String)
        case ending(Ending)
        case today(Day)
        /// An animation of the whole tape, wherever in it the cue stands.
        case output(path: String)
        /// `Hide` or `Show`: whether what follows is left out of the animation.
        case hiding(Bool)
    }

    /// How the form must have ended when the tape does.
    struct Ending {
        let isSubmitted: Bool
        let fingerprint: String?
    }

    package struct Cue {
        let action: Action
        package var line = 0
        /// The cue as it was written.
        package var source: Substring = ""

        package var step: Step? {
            switch action {
            case .step(let step), .secret(let step): step
            case .expect, .screenshot, .ending, .today, .output, .hiding: nil
            }
        }
    }

    /// What messages call the tape.
    public let name: String
    /// Gives the cues one at a time. A long tape is read again as it plays, since its cues would be many times its size.
    package let makeCues: @Sendable () -> AnyIterator<Cue>
    /// The files that get the animation, each with the line that names it.
    private(set) var outputs: [(path: String, line: Int)] = []

    /// Reads a tape of at most 16 MiB. Any mistake in it is thrown now, with its line and column.
    public init(contentsOf path: String) throws(FileFault) {
        try self.init(try TextFile.read(path, mebibytes: 16), name: TextFile.name(of: path))
    }

    /// Reads a tape from text. `variable` gives the values for `TypeSecret`; by default, the environment does.
    public init(_ text: String, name: String = "tape", variable: ((String) -> String?)? = nil)
        throws(FileFault)
    {
        var secrets: [String: String] = [:]
        var parser = TapeParser(text, name: name) { key in
            secrets[key] = if let variable { variable(key) } else { try? String(variable: key) }
            return secrets[key]
        }
        var hasSteps = false
        while let cue = try parser.next() {
            switch cue.action {
            case .output(let path): outputs.append((path, cue.line))
            case .hiding: break
            default: hasSteps = true
            }
        }
        // A test that does nothing would pass.
        guard hasSteps else { throw FileFault(name, "has no steps") }
        self.name = name
        makeCues = { [secrets] in
            var parser = TapeParser(text, name: name) { secrets[$0] }
            return AnyIterator { try? parser.next() }
        }
    }

    init(_ steps: [Step]) {
        name = "steps"
        makeCues = { AnyIterator(steps.lazy.map { Cue(action: .step($0)) }.makeIterator()) }
    }
}

/// Why a tape stopped before its end.
public struct TapeFailure: Error, CustomStringConvertible {
    /// The tape, the line and what went wrong.
    public let message: String
    /// The screen at that moment, with passwords masked; `nil` if the screen was not at fault.
    public let screen: Screen?

    /// The message, and then the screen.
    public var description: String { ([message] + (screen?.lines ?? [])).joined(separator: "\n") }
}
