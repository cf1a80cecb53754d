/// A value that was replaced while keys were waiting, so that whoever typed them had not seen it.
@MainActor struct UnseenChange {
    /// Keys that were left waiting in the terminal come at once after the form's own, sooner than anyone can react.
    private static let reactionTime = TimeSpan.milliseconds(100)

    private(set) weak var field: Field?
    /// When a key from before the change was last acted on.
    var lastEarlyKey: Instant

    init(in field: Field?, at time: Instant) {
        self.field = field
        lastEarlyKey = time
    }

    /// Whether a key that comes at some time may follow a look at the new value.
    func couldBeSeen(by time: Instant) -> Bool { lastEarlyKey.distance(to: time) >= Self.reactionTime }
}
