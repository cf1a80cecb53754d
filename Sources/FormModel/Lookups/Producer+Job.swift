extension Producer {
    /// The outcome of some blocking work, done on a queue. If it is cancelled while in line, it never starts.
    package static func job(
        on queue: DispatchQueue, _ work: @escaping @Sendable () throws(Failure) -> Output
    ) -> Producer where Output: Sendable {
        Producer { emitter in
            let job = DispatchWorkItem { @Sendable in emitter.finish(with: Result(catching: work)) }
            queue.async(execute: job)
            return AnyCancellable(job.cancel)
        }
    }
}
