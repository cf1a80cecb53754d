/// A moment on the clock of a `VirtualScheduler`, an `AnyScheduler` or the `ImmediateScheduler`.
public struct Instant: Strideable, Hashable, Sendable {
    /// The time since the clock started.
    public var elapsed: TimeSpan

    /// The moment at a distance from the clock's start.
    public init(_ elapsed: TimeSpan = .zero) {
        self.elapsed = elapsed
    }

    /// The time from this moment to another.
    public func distance(to other: Instant) -> TimeSpan { other.elapsed - elapsed }

    /// The moment that is some time later.
    public func advanced(by span: TimeSpan) -> Instant { Instant(elapsed + span) }
}
