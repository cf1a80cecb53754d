import Foundation
@_exported import Signals

/// A moment on the clock of a `RunLoop` or an `OperationQueue`.
public struct DateTime: Strideable, Hashable, Codable, Sendable {
    /// A length of time.
    public typealias Stride = TimeSpan

    /// The moment as Foundation writes it.
    public var date: Date

    /// Wraps a moment.
    public init(_ date: Date) {
        self.date = date
    }

    /// The time from this moment to another.
    public func distance(to other: DateTime) -> TimeSpan { TimeSpan(other.date.timeIntervalSince(date)) }

    /// The moment that is some time later.
    public func advanced(by span: TimeSpan) -> DateTime { DateTime(date + span.timeInterval) }
}
