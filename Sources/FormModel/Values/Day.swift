import CLinux
import Glibc

/// A day of the Gregorian calendar, with no time and no zone.
public struct Day: Hashable, Comparable, Sendable, CustomStringConvertible {
    private static let secondsInADay = 86_400
    private static let plainFormats = [
        "%Y-%m-%d", "%Y/%m/%d", "%d %b %Y", "%d %b, %Y", "%b %d, %Y", "%b %d %Y",
    ]
    /// People differ on whether the day or the month comes first in these.
    private static let doubtfulFormats = [
        "%d/%m/%Y", "%m/%d/%Y", "%d.%m.%Y", "%m.%d.%Y", "%d-%m-%Y", "%m-%d-%Y",
    ]

    /// The year, from 1000 to 9999.
    public let year: Int
    /// The month, from 1.
    public let month: Int
    /// The day of the month, from 1.
    public let day: Int

    /// Creates a day, or returns `nil` if the calendar has no such day.
    public init?(year: Int, month: Int, day: Int) {
        guard (1000...9999).contains(year), (1...12).contains(month), (1...31).contains(day) else {
            return nil
        }
        (self.year, self.month, self.day) = (year, month, day)
        guard Int(Self.parts(at: start).tm_mday) == day else { return nil }
    }

    /// Reads a day as people write it: `2027-03-04`, `4 Mar 2027`, `March 4, 2027`, `25/12/2027`, `today`,
    /// `tomorrow`, `+3d` or `-2w`. One that could be two days, such as `3/4/2027`, is refused.
    public init(reading text: String, today: Day = .today) throws(Refusal) {
        let text = text.trimmingSpaces.lowercased()
        if let days = Self.distance(in: text) {
            guard let day = today.adding(days: days) else { throw .outOfRange }
            self = day
            return
        }
        let readings = (Self.plainFormats + Self.doubtfulFormats).compactMap { Self.parts(of: text, as: $0) }
        let days = Set(readings.compactMap(Day.init)).sorted()
        guard let only = days.first else {
            throw Refusal(readings.isEmpty ? "must be a date, such as \(today)" : "must be a day that exists")
        }
        guard days.count == 1 else { throw Refusal("could be \(days[0]) or \(days[1]); write one of those") }
        self = only
    }

    private init?(_ parts: tm) {
        self.init(year: Int(parts.tm_year) + 1900, month: Int(parts.tm_mon) + 1, day: Int(parts.tm_mday))
    }

    /// The present day in the local time zone.
    public static var today: Day {
        var (now, parts) = (time(nil), tm())
        localtime_r(&now, &parts)
        guard let day = Day(parts) else { preconditionFailure("The system's clock is beyond the year 9999.") }
        return day
    }

    /// The day as `2027-03-04`.
    public var description: String { "\(year)-\(month < 10 ? "0" : "")\(month)-\(day < 10 ? "0" : "")\(day)" }

    /// The day of the week, in English.
    public var weekday: String {
        let names = ["Sunday", "Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday"]
        return names[Int(Self.parts(at: start).tm_wday)]
    }

    /// A later day, or an earlier one; `nil` beyond the years that a day can have.
    public func adding(days: Int) -> Day? {
        days.magnitude > 4_000_000 ? nil : Day(Self.parts(at: start + days * Self.secondsInADay))
    }

    /// Whether the first is the earlier.
    public static func < (lhs: Day, rhs: Day) -> Bool {
        (lhs.year, lhs.month, lhs.day) < (rhs.year, rhs.month, rhs.day)
    }

    private var start: time_t {
        var parts = tm()
        (parts.tm_year, parts.tm_mon, parts.tm_mday) = (Int32(year - 1900), Int32(month - 1), Int32(day))
        return timegm(&parts)
    }

    private static func parts(at moment: time_t) -> tm {
        var (moment, parts) = (moment, tm())
        gmtime_r(&moment, &parts)
        return parts
    }

    /// A year of fewer than four digits would be a guess.
    private static func parts(of text: String, as format: String) -> tm? {
        var parts = tm()
        let isWhole = text.withCString { start in
            strptime(start, format, &parts).map { $0 - UnsafeMutablePointer(mutating: start) }
                == text.utf8.count
        }
        return isWhole && parts.tm_year >= 1000 - 1900 ? parts : nil
    }

    private static func distance(in text: String) -> Int? {
        if let days = ["yesterday": -1, "today": 0, "tomorrow": 1][text] { return days }
        guard text.first == "+" || text.first == "-", let count = Int32(text.dropLast()) else { return nil }
        return text.last == "d" ? Int(count) : text.last == "w" ? 7 * Int(count) : nil
    }
}
