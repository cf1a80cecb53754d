import Dispatch
import Glibc

/// Runs `work` on this thread and on `count - 1` others at once, and waits for them all.
///
/// The queues are private, because one job on a global queue leaves the process waking once a second.
func runOnThreads(_ count: Int, _ work: @Sendable () -> Void) {
    withoutActuallyEscaping(work) { work in
        // A queue may release its job late, so the job must not own `work`.
        withUnsafePointer(to: work) { pointer in
            nonisolated(unsafe) let work = pointer
            let queues = (1..<count).map { _ in DispatchQueue(label: "matching") }
            for queue in queues { queue.async { work.pointee() } }
            work.pointee()
            for queue in queues { queue.sync {} }
        }
    }
}

/// A search is bound by memory, so more threads than this gain little.
let usefulThreadCount = min(max(sysconf(Int32(_SC_NPROCESSORS_ONLN)), 1), 4)
