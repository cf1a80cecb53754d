import Widgets

/// `--timeout`: counts down under a form until a key is pressed, and then takes the default or gives up.
@MainActor final class Countdown {
    private(set) var hasExpired = false
    private let form: Form
    private let hasDefault: Bool
    private var end: Instant
    private var subscriptions: [AnyCancellable] = []

    /// The seconds that `--timeout` gives, if it is there.
    static func seconds(in invocation: Invocation) throws(Failure) -> Double? {
        guard let text = invocation[.timeout] else { return nil }
        guard let seconds = Double(text), seconds > 0, seconds <= 86_400 else {
            throw invocation.usage("--timeout takes a number of seconds, above 0 and up to 86400")
        }
        return seconds
    }

    init(from seconds: Double, on form: Form, hasDefault: Bool) {
        self.form = form
        self.hasDefault = hasDefault
        end = form.clock.now.advanced(by: TimeSpan(seconds))
        // The ticks fall on whole seconds before the end.
        let first = end.advanced(by: TimeSpan(1 - seconds.rounded(.up)))
        let timer = form.clock.schedule(after: first, interval: 1) { [weak self] in self?.tick() }
        subscriptions = [AnyCancellable(timer), form.activity.sink { [weak self] in self?.stop() }]
        tick()
    }

    private func tick() {
        let left = Int(form.clock.now.distance(to: end).timeInterval.rounded(.up))
        if left > 0 {
            form.banner = Notice("\(hasDefault ? "Taking the default" : "Giving up") in \(left) s", .pending)
        } else if !form.isSubmitting {
            expire()
        }
    }

    private func expire() {
        // A default that has been refused is no answer either.
        if hasDefault && form.banner.take() != nil { form.tree.submission.request() }
        guard form.outcome == nil, !form.isSubmitting else { return }
        hasExpired = true
        form.cancel()
    }

    private func stop() {
        subscriptions = []
        form.banner = nil
    }
}
