import Synchronization

/// The least that a thread-safe send could cost: one call of an opaque closure under an uncontended `Mutex`.
enum Floor {
    static let nanoseconds: Double = {
        let tally = Tally()
        let receiver = Receiver { tally.count &+= $0 }
        return Cost(count: 2_000_000) { count in for value in 0..<count { receiver.send(value) } }.nanoseconds
    }()

    private final class Receiver {
        let mutex = Mutex(())
        let receive: (Int) -> Void

        @inline(never) @_optimize(none) init(_ receive: @escaping (Int) -> Void) {
            self.receive = receive
        }

        @inline(never) func send(_ value: Int) {
            mutex.withLock { _ in receive(value) }
        }
    }
}
