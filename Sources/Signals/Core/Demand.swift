extension Subscribers {
    /// A number of values that a subscriber asks for. Arithmetic stops at zero and at `unlimited`.
    @frozen public struct Demand: Hashable, Comparable, Sendable, CustomStringConvertible {
        /// `Int.max` stands for no limit.
        @usableFromInline let count: Int

        @inlinable init(count: Int) {
            self.count = count
        }

        /// As many values as the publisher has.
        @inlinable public static var unlimited: Demand { Demand(count: .max) }

        /// No values.
        @inlinable public static var none: Demand { Demand(count: 0) }

        /// At most `value` values, which must not be negative.
        @inlinable public static func max(_ value: Int) -> Demand {
            precondition(value >= 0, "Demand cannot be negative")
            return Demand(count: value)
        }

        /// The number of values, or `nil` when there is no limit.
        @inlinable public var max: Int? { self == .unlimited ? nil : count }

        /// `unlimited` or `max(n)`.
        public var description: String { max.map { "max(\($0))" } ?? "unlimited" }

        /// Whether two demands are the same.
        @inlinable public static func == (lhs: Demand, rhs: Demand) -> Bool { lhs.count == rhs.count }

        /// Whether the first demand is the smaller.
        @inlinable public static func < (lhs: Demand, rhs: Demand) -> Bool { lhs.count < rhs.count }

        /// The sum of two demands.
        @inlinable public static func + (lhs: Demand, rhs: Demand) -> Demand { lhs + rhs.count }

        /// A demand with a number added.
        @inlinable public static func + (lhs: Demand, rhs: Int) -> Demand {
            let (sum, overflow) = lhs.count.addingReportingOverflow(rhs)
            return overflow || lhs == .unlimited ? .unlimited : Demand(count: Swift.max(sum, 0))
        }

        /// The difference of two demands. Nothing reduces `unlimited`.
        @inlinable public static func - (lhs: Demand, rhs: Demand) -> Demand { lhs - rhs.count }

        /// A demand with a number taken away.
        @inlinable public static func - (lhs: Demand, rhs: Int) -> Demand { lhs + -rhs }

        /// A multiple of a demand.
        @inlinable public static func * (lhs: Demand, rhs: Int) -> Demand {
            let (product, overflow) = lhs.count.multipliedReportingOverflow(by: rhs)
            return overflow || lhs == .unlimited ? .unlimited : .max(product)
        }

        /// Adds a demand.
        @inlinable public static func += (lhs: inout Demand, rhs: Demand) { lhs = lhs + rhs }

        /// Adds a number.
        @inlinable public static func += (lhs: inout Demand, rhs: Int) { lhs = lhs + rhs }

        /// Takes away a demand.
        @inlinable public static func -= (lhs: inout Demand, rhs: Demand) { lhs = lhs - rhs }

        /// Takes away a number.
        @inlinable public static func -= (lhs: inout Demand, rhs: Int) { lhs = lhs - rhs }

        /// Multiplies by a number.
        @inlinable public static func *= (lhs: inout Demand, rhs: Int) { lhs = lhs * rhs }
    }
}

extension Subscribers.Demand {
    /// Compares a demand with a number.
    @inlinable public static func == (lhs: Self, rhs: Int) -> Bool { lhs.max == rhs }
    /// Compares a demand with a number.
    @inlinable public static func != (lhs: Self, rhs: Int) -> Bool { lhs.max != rhs }
    /// Compares a demand with a number.
    @inlinable public static func < (lhs: Self, rhs: Int) -> Bool { lhs.count < rhs }
    /// Compares a demand with a number.
    @inlinable public static func <= (lhs: Self, rhs: Int) -> Bool { lhs < rhs || lhs == rhs }
    /// Compares a demand with a number.
    @inlinable public static func > (lhs: Self, rhs: Int) -> Bool { !(lhs <= rhs) }
    /// Compares a demand with a number.
    @inlinable public static func >= (lhs: Self, rhs: Int) -> Bool { !(lhs < rhs) }
    /// Compares a number with a demand.
    @inlinable public static func == (lhs: Int, rhs: Self) -> Bool { rhs == lhs }
    /// Compares a number with a demand.
    @inlinable public static func != (lhs: Int, rhs: Self) -> Bool { rhs != lhs }
    /// Compares a number with a demand.
    @inlinable public static func < (lhs: Int, rhs: Self) -> Bool { rhs > lhs }
    /// Compares a number with a demand.
    @inlinable public static func <= (lhs: Int, rhs: Self) -> Bool { rhs >= lhs }
    /// Compares a number with a demand.
    @inlinable public static func > (lhs: Int, rhs: Self) -> Bool { rhs < lhs }
    /// Compares a number with a demand.
    @inlinable public static func >= (lhs: Int, rhs: Self) -> Bool { rhs <= lhs }
}

extension Subscribers.Demand: Codable {
    /// Reads one number. Any beyond the range of `Int` is `unlimited`.
    public init(from decoder: any Decoder) throws {
        self.init(count: Int(clamping: try decoder.singleValueContainer().decode(UInt.self)))
    }

    /// Writes one number, which for `unlimited` is one more than `Int.max`.
    public func encode(to encoder: any Encoder) throws {
        var container = encoder.singleValueContainer()
        try container.encode(self == .unlimited ? UInt(Int.max) + 1 : UInt(count))
    }
}
