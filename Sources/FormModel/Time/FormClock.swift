import Synchronization

/// A form's scheduler. Its work runs on the main actor, and the host decides how its time moves: with the
/// real clock on a terminal, and only as far as it is told in a replay.
public final class FormClock: Scheduler, Sendable {
    /// There are no options.
    public typealias SchedulerOptions = Never

    private struct State {
        /// The real moment at which this clock read zero, once it follows real time.
        var origin: DispatchQueue.SchedulerTimeType?
        var onSchedule: (@Sendable () -> Void)?
        var workCount = 0
        var onIdle: (@Sendable () -> Void)?
        var skipsTypingPauses = false
    }

    package let time = VirtualScheduler()
    private let state = Mutex(State())
    private let abandonments = PassthroughSubject<Void, Never>()

    /// Creates a clock that stands at zero until a host runs its form.
    public init() {}

    /// The present moment.
    public var now: Instant {
        state.withLock { $0.origin }.map { Instant($0.distance(to: .init(.now()))) } ?? time.now
    }

    /// No tolerance is needed.
    public var minimumTolerance: TimeSpan { .zero }

    /// The scheduler to debounce on. It does not wait where whole answers arrive at once, as in plain mode.
    @inlinable public var typing: some Scheduler<Instant> & Sendable { TypingClock(base: self) }

    /// The same for what a replay waits for, so that a tape need not sleep until a list has its options.
    var choosing: some Scheduler<Instant> & Sendable { TypingClock(base: self, waitsOnlyInRealTime: true) }

    fileprivate var followsRealTime: Bool { state.withLock { $0.origin != nil } }

    /// Runs an action as soon as possible.
    public func schedule(options: Never?, _ action: @escaping () -> Void) {
        schedule(after: time.now, action)
    }

    /// Runs an action at a moment.
    public func schedule(
        after date: Instant, tolerance: TimeSpan, options: Never?, _ action: @escaping () -> Void
    ) {
        time.schedule(after: date, action)
        state.withLock { $0.onSchedule }?()
    }

    /// Runs an action at a moment and then at an interval.
    public func schedule(
        after date: Instant, interval: TimeSpan, tolerance: TimeSpan, options: Never?,
        _ action: @escaping () -> Void
    ) -> any Cancellable {
        defer { state.withLock { $0.onSchedule }?() }
        return time.schedule(after: date, interval: interval, action)
    }

    /// The first value of some work that takes real time, delivered on this clock. A replay's time stands
    /// still until it comes, so the same keys always give the same screens. `Verdict.pending` is passed over.
    public func waiting<Work: Publisher>(for work: Work) -> Producer<Work.Output, Work.Failure> {
        Producer { [self] emitter in
            let hold = beginWork()
            let result = work.first { Work.Output.self != Verdict.self || $0 as? Verdict != .pending }
            let subscription = result.prefix(untilOutputFrom: abandonments).sink { completion in
                self.schedule { emitter.finish(completion) }
                hold.cancel()
            } receiveValue: { value in
                self.schedule { emitter.send(value) }
            }
            return AnyCancellable {
                subscription.cancel()
                hold.cancel()
            }
        }
    }

    package var isWaitingForWork: Bool { state.withLock { $0.workCount > 0 } }

    var skipsTypingPauses: Bool {
        get { state.withLock { $0.skipsTypingPauses } }
        set { state.withLock { $0.skipsTypingPauses = newValue } }
    }

    /// Calls `resume`, on any thread, once no real work is under way.
    package func whenIdle(_ resume: @escaping @Sendable () -> Void) {
        let isIdle = state.withLock {
            if $0.workCount > 0 { $0.onIdle = resume }
            return $0.workCount == 0
        }
        if isIdle { resume() }
    }

    /// Ends all real work that is under way, with no value.
    package func abandonWork() {
        abandonments.send()
    }

    /// Makes `now` follow real time. `onSchedule` is called, on any thread, whenever work is added.
    func followRealTime(onSchedule: @escaping @Sendable () -> Void) {
        let origin = DispatchQueue.SchedulerTimeType(.now()).advanced(by: .zero - time.now.elapsed)
        state.withLock {
            $0.origin = origin
            $0.onSchedule = onSchedule
        }
    }

    func stopFollowingRealTime() {
        state.withLock {
            $0.origin = nil
            $0.onSchedule = nil
        }
    }

    private func beginWork() -> AnyCancellable {
        state.withLock { $0.workCount += 1 }
        return AnyCancellable { [self] in
            let resume = state.withLock {
                $0.workCount -= 1
                return $0.workCount == 0 ? $0.onIdle.take() : nil
            }
            resume?()
        }
    }
}

@usableFromInline struct TypingClock: Scheduler, Sendable {
    let base: FormClock
    let waitsOnlyInRealTime: Bool

    @usableFromInline init(base: FormClock, waitsOnlyInRealTime: Bool = false) {
        self.base = base
        self.waitsOnlyInRealTime = waitsOnlyInRealTime
    }

    @usableFromInline var now: Instant { base.now }
    @usableFromInline var minimumTolerance: TimeSpan { .zero }

    @usableFromInline func schedule(options: Never?, _ action: @escaping () -> Void) {
        base.schedule(action)
    }

    @usableFromInline func schedule(
        after date: Instant, tolerance: TimeSpan, options: Never?, _ action: @escaping () -> Void
    ) {
        base.schedule(after: hurried(date), action)
    }

    @usableFromInline func schedule(
        after date: Instant, interval: TimeSpan, tolerance: TimeSpan, options: Never?,
        _ action: @escaping () -> Void
    ) -> any Cancellable {
        base.schedule(after: hurried(date), interval: interval, action)
    }

    private func hurried(_ date: Instant) -> Instant {
        base.skipsTypingPauses || waitsOnlyInRealTime && !base.followsRealTime ? base.time.now : date
    }
}
