/// Lets a bounded number of a form's lookups run at once. The rest wait in line for any free place.
@MainActor final class WorkLimit {
    private final class Job {
        var start: (() -> AnyCancellable)?
        var work: AnyCancellable?
    }

    private static let places = 16

    let clock: FormClock
    private var line: ArraySlice<Job> = []
    private(set) var runningCount = 0

    init(clock: FormClock) {
        self.clock = clock
    }

    /// The values of some work, which is made and started when its turn comes.
    func admitting<Output>(_ work: @escaping () -> some Publisher<Output, Never>) -> Producer<Output, Never> {
        Producer { [self] emitter in
            let job = Job()
            job.start = { work().sink(receiveCompletion: emitter.finish, receiveValue: emitter.send) }
            line.append(job)
            admit()
            return MainQueue.onCancel { self.end(job) }
        }
    }

    private func admit() {
        while runningCount < Self.places, let job = line.popFirst() {
            guard let start = job.start.take() else { continue }
            runningCount += 1
            job.work = start()
        }
    }

    private func end(_ job: Job) {
        job.start = nil
        guard job.work.take() != nil else { return }
        runningCount -= 1
        // Not at once: if the form is ending, those in line are about to be cancelled too.
        if !line.isEmpty { clock.schedule { [weak self] in self?.admit() } }
    }
}
