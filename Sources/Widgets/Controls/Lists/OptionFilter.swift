import CLinux

/// The options that contain what has been typed, without regard to case or spaces.
struct OptionFilter {
    private let options: [String]
    /// Every option's folded text, end to end, and where each one ends. Made at the first key.
    private var folded: [UInt8] = []
    private var ends: [Int] = []
    private var matches: [Int]?

    private(set) var text = ""
    /// The place among the matches of the likeliest one: an exact match, or else one that starts alike.
    private(set) var best = 0

    init(_ options: [String]) {
        self.options = options
    }

    var count: Int { matches?.count ?? options.count }

    subscript(place: Int) -> String { options[matches?[place] ?? place] }

    /// Whether a space would carry on with what has been typed, as it does after "New" in "New York".
    var goesOnAfterSpace: Bool {
        let longer = text.lowercased() + " "
        return !text.isEmpty && (0..<count).contains { self[$0].lowercased().contains(bytesOf: longer) }
    }

    mutating func search(for newText: String) {
        text = newText
        (matches, best) = (nil, 0)
        var wanted: [UInt8] = []
        Self.fold(text, into: &wanted)
        guard !wanted.isEmpty else { return }
        if ends.isEmpty { foldOptions() }

        var (found, bestRank, start) = ([Int](), 0, 0)
        folded.withUnsafeBytes { folded in
            guard let base = folded.baseAddress else { return }
            for (index, end) in ends.enumerated() {
                defer { start = end }
                guard let hit = memmem(base + start, end - start, wanted, wanted.count) else { continue }
                let rank = end - start == wanted.count ? 2 : UnsafeRawPointer(hit) == base + start ? 1 : 0
                if rank > bestRank { (best, bestRank) = (found.count, rank) }
                found.append(index)
            }
        }
        matches = found
    }

    private mutating func foldOptions() {
        for option in options {
            Self.fold(option, into: &folded)
            ends.append(folded.count)
        }
    }

    private static func fold(_ text: String, into bytes: inout [UInt8]) {
        let isASCII = text.utf8.allSatisfy(UTF8.isASCII)
        for byte in (isASCII ? text : text.lowercased()).utf8 where byte != UInt8(ascii: " ") {
            bytes.append((UInt8(ascii: "A")...UInt8(ascii: "Z")).contains(byte) ? byte | 0x20 : byte)
        }
    }
}
