import Synchronization

/// Moves a form's clock with real time, on the main queue. While nothing is scheduled it never wakes.
@MainActor package final class RealTime {
    private final class WakeFlag: Sendable {
        let isMuted = Atomic(false)
    }

    private let clock: FormClock
    private let afterEachTurn: () -> Void
    /// Made when it is first needed: it starts a thread, which would hold up the first frame.
    private var timer: (any DispatchSourceTimer)?
    private let wakeFlag = WakeFlag()
    private var armedFor: Instant?
    private var isStopped = false
    private var waiter: (isOver: () -> Bool, continuation: CheckedContinuation<Void, Never>)?

    package init(_ clock: FormClock, afterEachTurn: @escaping () -> Void = {}) {
        self.clock = clock
        self.afterEachTurn = afterEachTurn
        clock.followRealTime { [weak self, wakeFlag] in
            guard !wakeFlag.isMuted.exchange(true, ordering: .sequentiallyConsistent) else { return }
            DispatchQueue.main.async { self?.turn() }
        }
    }

    /// Runs what is due, then `work`, then what that made due.
    package func turn(_ work: () -> Void = {}) {
        guard !isStopped else { return }
        wakeFlag.isMuted.store(true, ordering: .sequentiallyConsistent)
        clock.time.advance(to: clock.now)
        work()
        clock.time.advance(to: clock.now)
        afterEachTurn()
        if waiter?.isOver() == true { waiter.take()?.continuation.resume() }
        wakeFlag.isMuted.store(false, ordering: .sequentiallyConsistent)
        // A timer that rings early does no harm, and setting one costs a system call.
        guard let next = clock.time.nextDate, next < armedFor ?? Instant(.nanoseconds(.max)), !isStopped
        else { return }
        armedFor = next
        timer = timer ?? makeTimer()
        timer?.schedule(deadline: .now() + .nanoseconds(clock.now.distance(to: next).magnitude))
    }

    /// Lets time pass until something is so.
    package func wait(until isOver: @escaping () -> Bool) async {
        guard !isOver() else { return turn() }
        await withCheckedContinuation { continuation in
            waiter = (isOver, continuation)
            turn()
        }
    }

    package func stop() {
        isStopped = true
        clock.stopFollowingRealTime()
        timer?.cancel()
    }

    private func makeTimer() -> any DispatchSourceTimer {
        let timer = DispatchSource.makeTimerSource(queue: .main)
        timer.setEventHandler { [weak self] in
            self?.armedFor = nil
            self?.turn()
        }
        timer.activate()
        return timer
    }
}
