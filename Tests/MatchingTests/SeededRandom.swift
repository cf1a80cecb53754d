/// SplitMix64, so that a failing case can be run again.
struct SeededRandom: RandomNumberGenerator {
    var state: UInt64

    mutating func next() -> UInt64 {
        state &+= 0x9E37_79B9_7F4A_7C15
        var bits = (state ^ state >> 30) &* 0xBF58_476D_1CE4_E5B9
        bits = (bits ^ bits >> 27) &* 0x94D0_49BB_1331_11EB
        return bits ^ bits >> 31
    }

    /// Few pieces, so that filters often match. They include letters that share bytes, and invalid bytes.
    private static let pieces: [[UInt8]] =
        [
            "a", "b", "c", "ab", "abc", "A", "B", "s", "1", "2", "/", "-", " ", "\t", "@", "`",
            "á", "A\u{301}", "ß", "а", "б", "Ѱ", "が", "か", "—", "🌲",
        ].map { Array($0.utf8) } + [[0xFF], [0xD0], [0xB0]]

    mutating func text(pieces count: ClosedRange<Int>, isASCII: Bool) -> [UInt8] {
        let pieces = isASCII ? Self.asciiPieces : Self.pieces
        return (0..<Int.random(in: count, using: &self)).flatMap { _ in
            pieces[Int(next() >> 1) % pieces.count]
        }
    }

    /// Mostly short, with some that span several chunks.
    mutating func label() -> [UInt8] {
        text(pieces: next() % 5 == 0 ? 40...130 : 0...12, isASCII: next() % 2 == 0)
    }

    mutating func filter() -> String {
        String(decoding: text(pieces: 1...4, isASCII: next() % 2 == 0), as: UTF8.self)
    }

    private static let asciiPieces = pieces.filter { $0[0] < 0x80 && $0.count == 1 } + [Array("abc".utf8)]
}
