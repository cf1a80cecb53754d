/// Sends a player's time at an interval. It observes the player only from the first demand until cancel,
/// and drops a tick that has no demand.
public struct PlayheadProgressPublisher: Publisher, Sendable {
    /// Where the playhead is.
    public typealias Output = TimeSpan
    /// It never fails.
    public typealias Failure = Never

    private let player: Player
    private let interval: TimeSpan

    /// Creates the publisher.
    public init(player: Player, interval: TimeSpan = .milliseconds(250)) {
        self.player = player
        self.interval = interval
    }

    /// Attaches a subscriber.
    public func receive(subscriber: some Subscriber<TimeSpan, Never>) {
        Producer { emitter in
            let observation = player.addPeriodicTimeObserver(every: interval) { emitter.offer($0) }
            return AnyCancellable { player.removeTimeObserver(observation) }
        }
        .subscribe(subscriber)
    }
}
