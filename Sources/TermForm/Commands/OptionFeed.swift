import FormFiles
import Matching
import Synchronization

/// Reads options in the background, and hands them to a list as they come.
@MainActor final class OptionFeed {
    private struct Progress {
        var labels = LabelStore()
        var ending: Result<Void, Failure>?
    }

    private final class Reading: Sendable {
        let progress = Mutex(Progress())
        let news = DispatchSemaphore(value: 0)
    }

    /// Why the form was ended, if it was for the input's sake.
    private(set) var failure: Failure?
    private let input: OptionInput
    private let list: LineList
    private let options: Options<Int>
    private let question: OneQuestion
    private let reading = Reading()
    /// The defaults that have yet to arrive.
    private var defaults: [String] {
        didSet { holdUntilDefaultsArrive() }
    }
    /// Those that have, which are chosen together once the last is here.
    private var arrivedDefaults: [Int] = []
    private var hasEnded = false
    private var watching: AnyCancellable?

    init(
        _ input: OptionInput, into list: LineList, options: Options<Int>, of question: OneQuestion,
        defaults: [String]
    ) {
        self.input = input
        self.list = list
        self.options = options
        self.question = question
        self.defaults = defaults.filter { !$0.isEmpty }
        // A default that comes late must not undo what the user has done.
        watching = question.form.activity.sink { [weak self, field = question.field] in
            if field.fieldNode.isChanged { self?.defaults = [] }
        }
        holdUntilDefaultsArrive()
    }

    /// Returns once there is something to show, or it has become clear that that will take a while.
    func start(waitsForAll: Bool) throws(Failure) {
        nonisolated(unsafe) let notify = MainQueue.forwarding { [weak self] (_: Void) in self?.takeProgress()
        }
        let read = { @Sendable [input, reading] in
            let ending = Result { () throws(Failure) in
                try input.read { block in
                    reading.progress.withLock { $0.labels.append(block) }
                    reading.news.signal()
                    if !waitsForAll { notify(()) }
                }
            }
            reading.progress.withLock { $0.ending = ending }
            reading.news.signal()
            notify(())
        }
        if waitsForAll || !input.arguments.isEmpty {
            read()
        } else {
            DispatchQueue(label: "options").async(execute: read)
            _ = reading.news.wait(timeout: .now() + .milliseconds(150))
            // A short input has ended by now, so that its faults are known before anything is drawn.
            _ = reading.news.wait(timeout: .now() + .milliseconds(1))
            takeProgress()
        }
        if let failure { throw failure }
    }

    private func takeProgress() {
        let progress = reading.progress.withLock { $0 }
        guard !hasEnded else { return }
        hasEnded = progress.ending != nil
        let arrived = list.count..<progress.labels.count
        list.labels = progress.labels
        Propagation.batch {
            do { try chooseDefaults(among: arrived, isLast: hasEnded) } catch {
                failure = Failure("--default: \(error)")
            }
            // Until the default has come, Enter would take something else.
            options.update(hasEnded ? .ready : defaults.isEmpty ? .growing : .loading, list: list)
        }
        if case .failure(let cause)? = progress.ending { failure = cause }
        if progress.ending != nil && list.count == 0 && failure == nil {
            failure = Failure("there are no options to choose from", status: .cancelled)
        }
        if failure != nil { question.form.cancel() }
    }

    private func chooseDefaults(among arrived: Range<Int>, isLast: Bool) throws(Refusal) {
        guard !defaults.isEmpty else { return }
        for name in defaults {
            var index = list.firstIndex(ofValue: name, among: arrived)
            // Only when all have come can a label, or another letter case, be known to mean just one.
            if index == nil, isLast, list.count > 0 { index = try list.index(named: name) }
            guard let index else { continue }
            defaults.removeAll { $0 == name }
            arrivedDefaults.append(index)
        }
        guard defaults.isEmpty else { return }
        (question.field as? Select<Int>)?.value = arrivedDefaults.last
        (question.field as? MultiSelect<Int>)?.value = options.ordered(arrivedDefaults)
    }

    /// Whatever asks to submit meanwhile, such as a countdown, would submit less than the default.
    private func holdUntilDefaultsArrive() {
        question.form.submitButton.isEnabled = defaults.isEmpty
    }
}
