/// What it costs to place a word's letters in one label. The cheapest label ranks first.
///
/// A placement is a series of unbroken runs. It pays for where each run starts, for each gap between two
/// runs, and for ending inside a word. So a whole word costs least, then the start of one.
struct Costs {
    static var afterStartOfName: Int { 4 }
    static var inDirectory: Int { 12 }
    static var endInsideWord: Int { 16 }
    /// A gap costs this, and one more for each byte that it skips.
    static var gap: Int { 32 }
    static var startInsideWord: Int { 48 }

    let text: Text
    /// Where the last part of a path starts. A label without a slash is all name.
    private let nameStart: Int

    @inline(__always)
    init(_ text: Text) {
        self.text = text
        let withoutLast = Text(start: text.start, count: text.count - 1)
        nameStart = (withoutLast.lastPosition(of: UInt8(ascii: "/")) ?? -1) &+ 1
    }

    @inline(__always)
    func ofStart(at position: Int) -> Int {
        let inName = position == nameStart ? 0 : Self.afterStartOfName
        let place = position < nameStart ? Self.inDirectory : inName
        return place &+ (isBoundary(position) ? 0 : Self.startInsideWord)
    }

    @inline(__always)
    func ofEnd(at position: Int) -> Int { isBoundary(position) ? 0 : Self.endInsideWord }

    /// Words part at punctuation, between letters and digits, and before a capital that follows a small letter.
    @inline(__always)
    private func isBoundary(_ position: Int) -> Bool {
        if position == 0 || position == text.count { return true }
        let before = Kind(text[position &- 1])
        let after = Kind(text[position])
        return before.continuedBy.isDisjoint(with: after)
    }

    /// Bits instead of cases, so that a boundary is found without branches. A separator has none.
    private struct Kind: OptionSet {
        static var separator: Kind { Kind(rawValue: 0) }
        static var small: Kind { Kind(rawValue: 1) }
        static var capital: Kind { Kind(rawValue: 2) }
        static var digit: Kind { Kind(rawValue: 4) }

        let rawValue: UInt8

        init(rawValue: UInt8) { self.rawValue = rawValue }

        @inline(__always)
        init(_ byte: UInt8) {
            let small = byte &- UInt8(ascii: "a") < 26 ? Self.small : .separator
            let capital = byte &- UInt8(ascii: "A") < 26 ? Self.capital : .separator
            let digit = byte &- UInt8(ascii: "0") < 10 ? Self.digit : .separator
            self = small.union(capital).union(digit).union(byte >= 0x80 ? .small : .separator)
        }

        var continuedBy: Kind { union(contains(.capital) ? .small : .separator) }
    }
}
