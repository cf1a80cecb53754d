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
    private let kinds = Kind.ofEveryByte.elements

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
        let before = kinds[Int(text[position &- 1])]
        let after = kinds[Int(text[position])]
        return before.continuedBy & after.bit == 0
    }
}

/// The kind of a byte as one bit, and the kinds that carry on its word, to find boundaries without branches.
private struct Kind {
    static let ofEveryByte = FixedArray((UInt8.min...UInt8.max).map(Kind.init))

    let bit: UInt8
    let continuedBy: UInt8

    init(_ byte: UInt8) {
        let (small, capital, digit): (UInt8, UInt8, UInt8) = (1, 2, 4)
        (bit, continuedBy) =
            switch byte {
            case UInt8(ascii: "a")...UInt8(ascii: "z"), 0x80...: (small, small)
            case UInt8(ascii: "A")...UInt8(ascii: "Z"): (capital, capital | small)
            case UInt8(ascii: "0")...UInt8(ascii: "9"): (digit, digit)
            default: (0, 0)
            }
    }
}
