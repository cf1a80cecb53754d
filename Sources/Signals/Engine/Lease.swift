/// Shares one activity among those who want it: the first starts it, and it ends with the last.
@usableFromInline final class Lease {
    private final class Activity {
        var running: AnyCancellable?
    }

    private let lock = BriefLock()
    private weak var current: Activity?

    @usableFromInline init() {}

    @usableFromInline func take(start: () -> any Cancellable) -> AnyCancellable {
        let fresh = Activity()
        let activity = lock.withLock {
            let activity = current ?? fresh
            current = activity
            return activity
        }
        if activity === fresh { activity.running = AnyCancellable(start()) }
        return AnyCancellable { withExtendedLifetime(activity) {} }
    }
}
