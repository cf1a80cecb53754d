import Foundation

extension Timer {
    /// Sends the date at an interval, once it is connected.
    ///
    ///     Timer.publish(every: 1, on: .main, in: .common).autoconnect()
    public static func publish(
        every interval: TimeInterval, tolerance: TimeInterval? = nil, on runLoop: RunLoop,
        in mode: RunLoop.Mode,
        options: RunLoop.SchedulerOptions? = nil
    ) -> TimerPublisher {
        TimerPublisher(
            interval: interval, tolerance: tolerance, runLoop: runLoop, mode: mode, options: options)
    }

    /// The publisher that `Timer.publish` returns.
    public final class TimerPublisher: ConnectablePublisher {
        /// The date of each tick.
        public typealias Output = Date
        /// A timer never fails.
        public typealias Failure = Never

        /// The time between ticks.
        public let interval: TimeInterval
        /// How late a tick may be.
        public let tolerance: TimeInterval?
        /// The run loop that ticks.
        public let runLoop: RunLoop
        /// The mode in which it does.
        public let mode: RunLoop.Mode
        /// Options for the run loop.
        public let options: RunLoop.SchedulerOptions?
        private let ticks = PassthroughSubject<Date, Never>()
        private let lock = NSLock()
        private var timer: AnyCancellable?

        /// Creates the publisher.
        public init(
            interval: TimeInterval, tolerance: TimeInterval? = nil, runLoop: RunLoop, mode: RunLoop.Mode,
            options: RunLoop.SchedulerOptions? = nil
        ) {
            self.interval = interval
            self.tolerance = tolerance
            self.runLoop = runLoop
            self.mode = mode
            self.options = options
        }

        /// Attaches a subscriber.
        public func receive(subscriber: some Subscriber<Date, Never>) {
            // The timer stops when this object is freed, so each subscription keeps it alive.
            ticks.map { date in withExtendedLifetime(self) { date } }.subscribe(subscriber)
        }

        /// Starts the timer, unless it is running. Cancelling any connection stops it; freeing one does not.
        public func connect() -> any Cancellable {
            lock.withLock { timer = timer ?? startTimer() }
            return Connection(publisher: self)
        }

        private func startTimer() -> AnyCancellable {
            let period = TimeSpan(interval)
            return runLoop.startTimer(
                at: runLoop.now.advanced(by: period), interval: period, tolerance: TimeSpan(tolerance ?? 0),
                in: mode
            ) { [ticks] in ticks.send(Date()) }
        }

        private struct Connection: Cancellable {
            let publisher: TimerPublisher

            func cancel() {
                publisher.lock.withLock { publisher.timer.take() }?.cancel()
            }
        }
    }
}
