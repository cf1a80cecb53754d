import Dispatch

/// Where threads sleep until a `Gate` is free. It knows who waits for whom, and so can foresee a deadlock.
final class WaitingRoom: @unchecked Sendable {
    static let shared = WaitingRoom()

    private struct Waiter {
        let thread = Gate.currentThread
        let bell = DispatchSemaphore(value: 0)
        let gate: Gate
        var wakings = 0

        /// Running threads usually get a free gate first, which is fast but must not go on for ever.
        var isStarving: Bool { wakings >= 8 }
    }

    private enum Admission {
        case entered, wouldDeadlock, mustSleep
    }

    private let lock = BriefLock()
    private var waiters: [Waiter] = []

    /// Returns true with the gate taken, or false if waiting for it would deadlock.
    func wait(for gate: Gate) -> Bool {
        var waiter = Waiter(gate: gate)
        while true {
            switch lock.withLock({ admit(waiter) }) {
            case .entered: return true
            case .wouldDeadlock: return false
            case .mustSleep: waiter.bell.wait()
            }
            waiter.wakings += 1
        }
    }

    /// Frees the gate and wakes its waiters. Returns false if its word is no longer `state`.
    func release(_ gate: Gate, from state: UInt) -> Bool {
        var gateToAwait: Gate?
        let woken: [Waiter]? = lock.withLock {
            let woken = waiters.filter { $0.gate === gate }
            gateToAwait = gate.gateToAwait.take()
            guard gate.replaceWord(state, with: woken.first(where: \.isStarving)?.thread ?? 0) else {
                gate.gateToAwait = gateToAwait
                return nil
            }
            waiters.removeAll { $0.gate === gate }
            return woken
        }
        guard let woken else { return false }
        for waiter in woken {
            waiter.bell.signal()
        }
        if let gateToAwait, gateToAwait.enter() {
            gateToAwait.leave()
        }
        return true
    }

    private func admit(_ waiter: Waiter) -> Admission {
        let gate = waiter.gate
        while true {
            if gate.isHeldByCurrentThread || gate.tryEnter() { return .entered }
            if let own = ownGate(blocking: gate) {
                own.gateToAwait = gate
                return .wouldDeadlock
            }
            let state = gate.word.load(ordering: .relaxed)
            if state != 0, gate.replaceWord(state, with: state | Gate.hasWaiters) {
                waiters.append(waiter)
                return .mustSleep
            }
        }
    }

    /// The gate held by this thread for which `gate`'s holder is waiting, directly or through others.
    private func ownGate(blocking gate: Gate) -> Gate? {
        var holder = gate.holder
        while let awaited = waiters.first(where: { $0.thread == holder })?.gate {
            if awaited.isHeldByCurrentThread { return awaited }
            holder = awaited.holder
        }
        return nil
    }
}
