/// Tells whether a line was begun before the refusal above it could have been heard. A program answers that
/// soon on purpose, but it sends its line at once, where a person types, or pastes and then reaches for Enter.
package struct BlindTyping {
    /// Less than it takes to hear a refusal and think of another answer.
    private static let lag = Duration.milliseconds(1500)
    /// A program may send its text and its Enter apart.
    private static let mostBurstsFromAProgram = 2
    private static let longestLineFromAProgram = Duration.milliseconds(150)

    /// Whether the line began so soon that it must not be echoed yet.
    package private(set) var isSuspected = false
    private let refusal: ContinuousClock.Instant
    private var burstStarts: [ContinuousClock.Instant] = []
    private var isInBurst = false

    package init(afterRefusalAt refusal: ContinuousClock.Instant) {
        self.refusal = refusal
    }

    package var isCertain: Bool {
        guard isSuspected, let first = burstStarts.first, let last = burstStarts.last else { return false }
        return burstStarts.count > Self.mostBurstsFromAProgram
            || first.duration(to: last) > Self.longestLineFromAProgram
    }

    package mutating func note(_ input: Input, at time: ContinuousClock.Instant) {
        // An editing key, such as Ctrl-U, shows that the person knows where they are.
        if burstStarts.isEmpty && Self.isText(input) { isSuspected = refusal.duration(to: time) < Self.lag }
        if !exchange(&isInBurst, with: true) { burstStarts.append(time) }
    }

    /// Notes that every key so far has been read.
    package mutating func notePause() {
        isInBurst = false
    }

    private static func isText(_ input: Input) -> Bool {
        switch input {
        case .key(let key): key.typed != nil
        case .paste: true
        default: false
        }
    }
}
