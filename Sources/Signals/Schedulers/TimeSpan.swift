/// A length of time in nanoseconds: the `Stride` of every scheduler here. A literal counts seconds.
///
/// Arithmetic saturates, at about 292 years, rather than trapping.
public struct TimeSpan: SchedulerTimeIntervalConvertible, SignedNumeric, Comparable, Hashable, Codable,
    Sendable, ExpressibleByFloatLiteral
{
    /// The length in nanoseconds, with its sign.
    public var magnitude: Int

    @inlinable init(count: Int, of unit: Int) {
        let (product, overflow) = count.multipliedReportingOverflow(by: unit)
        magnitude = overflow ? count.signum() * .max : product
    }

    /// A number of seconds.
    public init(_ seconds: Double) {
        magnitude = Int(exactly: (seconds * 1e9).rounded()) ?? (seconds < 0 ? -.max : .max)
    }

    /// The same length as a `Duration`.
    @_disfavoredOverload
    public init(_ duration: Duration) {
        self.init(duration / .seconds(1))
    }

    /// A number of seconds.
    public init(floatLiteral seconds: Double) { self.init(seconds) }

    /// A number of seconds.
    public init(integerLiteral seconds: Int) { self = .seconds(seconds) }

    /// A number of seconds, if it fits.
    public init?(exactly seconds: some BinaryInteger) {
        guard let seconds = Int(exactly: seconds) else { return nil }
        self = .seconds(seconds)
    }

    /// The length in seconds.
    public var timeInterval: Double { Double(magnitude) / 1e9 }

    /// A number of seconds.
    @inlinable public static func seconds(_ s: Int) -> Self { Self(count: s, of: 1_000_000_000) }
    /// A number of seconds.
    @inlinable public static func seconds(_ s: Double) -> Self { Self(s) }
    /// A number of milliseconds.
    @inlinable public static func milliseconds(_ ms: Int) -> Self { Self(count: ms, of: 1_000_000) }
    /// A number of microseconds.
    @inlinable public static func microseconds(_ us: Int) -> Self { Self(count: us, of: 1_000) }
    /// A number of nanoseconds.
    @inlinable public static func nanoseconds(_ ns: Int) -> Self { Self(count: ns, of: 1) }

    /// Whether the first is the shorter.
    @inlinable public static func < (lhs: Self, rhs: Self) -> Bool { lhs.magnitude < rhs.magnitude }

    /// The sum of two lengths.
    @inlinable public static func + (lhs: Self, rhs: Self) -> Self {
        let (sum, overflow) = lhs.magnitude.addingReportingOverflow(rhs.magnitude)
        return .nanoseconds(overflow ? rhs.magnitude.signum() * .max : sum)
    }

    /// The difference of two lengths.
    @inlinable public static func - (lhs: Self, rhs: Self) -> Self {
        lhs + Self(count: rhs.magnitude, of: -1)
    }

    /// The product of two numbers of seconds, so that `span * 2` is twice as long.
    public static func * (lhs: Self, rhs: Self) -> Self { Self(lhs.timeInterval * rhs.timeInterval) }

    /// Multiplies by a number of seconds.
    public static func *= (lhs: inout Self, rhs: Self) { lhs = lhs * rhs }
}
