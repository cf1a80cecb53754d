import Synchronization

/// A playhead that moves from zero to a duration, and tells observers where it is. Any thread may use it.
public final class Player: Sendable {
    /// Stands for one observer.
    public struct Observation: Hashable, Sendable {
        fileprivate let number: Int
    }

    private struct Observer {
        let interval: TimeSpan
        let report: @Sendable (TimeSpan) -> Void
        var timer: AnyCancellable?
    }

    private struct State {
        var rate = 0.0
        /// Where the playhead was at `anchor`.
        var position = TimeSpan.zero
        var anchor = Instant()
        var observers: [Observation: Observer] = [:]
        var count = 0
    }

    /// How long the piece is.
    public let duration: TimeSpan
    private let clock: AnyScheduler
    private let state = Mutex(State())

    /// Creates a player, paused at zero. Observers are called on the scheduler.
    public init<Context: Scheduler & Sendable>(duration: TimeSpan, scheduler: Context)
    where Context.SchedulerTimeType.Stride == TimeSpan {
        self.duration = duration
        clock = AnyScheduler(scheduler)
    }

    /// Where the playhead is.
    public var time: TimeSpan { state.withLock { position(in: $0) } }

    /// How many observers there are.
    public var observerCount: Int { state.withLock { $0.observers.count } }

    /// How fast the playhead moves: 1 is real time, and 0 is paused.
    public var rate: Double {
        get { state.withLock { $0.rate } }
        set {
            state.withLock { state in
                (state.position, state.anchor) = (position(in: state), clock.now)
                let wasPaused = exchange(&state.rate, with: max(newValue, 0)) == 0
                guard wasPaused != (state.rate == 0) else { return }
                state.observers = state.observers.mapValues { timed($0, isPlaying: wasPaused) }
            }
        }
    }

    /// Moves the playhead.
    public func seek(to time: TimeSpan) {
        state.withLock { ($0.position, $0.anchor) = (time.clamped(from: .zero, to: duration), clock.now) }
    }

    /// Reports the time at an interval while playing, until the observer is removed. A paused player has no timer.
    public func addPeriodicTimeObserver(
        every interval: TimeSpan, _ report: @escaping @Sendable (TimeSpan) -> Void
    ) -> Observation {
        state.withLock { state in
            state.count += 1
            let observation = Observation(number: state.count)
            state.observers[observation] = timed(
                Observer(interval: interval, report: report), isPlaying: state.rate > 0)
            return observation
        }
    }

    /// Stops an observer, and lets go of its closure.
    public func removeTimeObserver(_ observation: Observation) {
        state.withLock { $0.observers.removeValue(forKey: observation) }?.timer?.cancel()
    }

    private func position(in state: State) -> TimeSpan {
        min(
            state.position + TimeSpan(state.anchor.distance(to: clock.now).timeInterval * state.rate),
            duration)
    }

    private func timed(_ observer: Observer, isPlaying: Bool) -> Observer {
        guard isPlaying else { return Observer(interval: observer.interval, report: observer.report) }
        let timer = clock.schedule(
            after: clock.now.advanced(by: observer.interval), interval: observer.interval
        ) { [weak self, report = observer.report] in
            if let self { report(time) }
        }
        return Observer(interval: observer.interval, report: observer.report, timer: AnyCancellable(timer))
    }
}
