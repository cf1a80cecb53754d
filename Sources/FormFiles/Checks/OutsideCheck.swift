import Widgets

/// A form file's way of judging a value outside the program.
protocol OutsideCheck: Sendable {
    /// One verdict, from any thread. Cancelling stops the work.
    func verdict(on value: String) -> AnyPublisher<Verdict, Never>
}
