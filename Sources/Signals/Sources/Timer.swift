extension Scheduler {
    /// Sends the time at an interval, from the first demand on. A tick that has no demand is dropped.
    ///
    ///     DispatchQueue.main.timer(every: .seconds(1)).sink { _ in redraw() }
    public func timer(
        every interval: SchedulerTimeType.Stride, tolerance: SchedulerTimeType.Stride? = nil
    ) -> Producer<SchedulerTimeType, Never> {
        Producer { emitter in
            schedule(after: now.advanced(by: interval), interval: interval, tolerance: tolerance) {
                emitter.offer(now)
            }
        }
    }
}
