import CAllocations
import Glibc

/// The cost of one operation: the least of several runs.
struct Cost {
    var nanoseconds = Double.infinity
    var allocations = Double.infinity

    /// Work on one thread is timed by that thread's CPU clock, and other work by the wall clock.
    init(count: Int, runs: Int = 7, clock: clockid_t = CLOCK_THREAD_CPUTIME_ID, _ work: (Int) -> Void) {
        for _ in 0..<runs {
            let (allocated, start) = (allocation_count(), now(on: clock))
            work(count)
            nanoseconds = min(nanoseconds, (now(on: clock) - start) / Double(count))
            allocations = min(allocations, Double(allocation_count() - allocated) / Double(count))
        }
    }

    var milliseconds: Double { nanoseconds / 1e6 }
}

func now(on clock: clockid_t = CLOCK_MONOTONIC) -> Double {
    var time = timespec()
    clock_gettime(clock, &time)
    return Double(time.tv_sec) * 1e9 + Double(time.tv_nsec)
}

/// Keeps the optimiser from dropping the work that made a value.
@inline(never) @_optimize(none) func consume<Value>(_ value: Value) {}

/// Counts the values that reach the end of a pipeline.
final class Tally: @unchecked Sendable {
    @exclusivity(unchecked) var count = 0

    /// A workload that delivers nothing would look fast.
    func expect(atLeast least: Int) {
        precondition(count >= least, "Only \(count) of \(least) values arrived.")
    }
}
