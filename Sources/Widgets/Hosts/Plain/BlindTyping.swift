/// Tells whether a line was begun before the refusal above it could have been heard. A program answers that
/// soon on purpose, but it sends its line whole, where a person's keys come one by one.
package struct BlindTyping {
    /// Less than it takes to hear a refusal and think of another answer.
    private static let lag = Duration.milliseconds(1500)
    /// A program may send its text and its Enter apart.
    private static let mostBurstsFromAProgram = 2

    /// Whether the line began so soon that it must not be echoed yet.
    package private(set) var isSuspected = false
    private let refusal: ContinuousClock.Instant
    private var burstCount = 0
    private var isInBurst = false

    package init(afterRefusalAt refusal: ContinuousClock.Instant) {
        self.refusal = refusal
    }

    package var isCertain: Bool { isSuspected && burstCount > Self.mostBurstsFromAProgram }

    package mutating func note(_ input: Input, at time: ContinuousClock.Instant) {
        // An editing key, such as Ctrl-U, shows that the person knows where they are.
        if burstCount == 0, case .key(let key) = input, key.typed != nil {
            isSuspected = refusal.duration(to: time) < Self.lag
        }
        if !exchange(&isInBurst, with: true) { burstCount += 1 }
    }

    /// Notes that every key so far has been read.
    package mutating func notePause() {
        isInBurst = false
    }
}
