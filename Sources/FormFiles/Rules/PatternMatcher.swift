import CPCRE2

/// Runs compiled patterns within limits of time and memory.
@MainActor final class PatternMatcher {
    /// The match limit does not count scanning, so a callout adds up how far the match moves.
    private struct Scan {
        var position = 0
        var distance = 0
    }

    /// `nil` if PCRE2 is not installed.
    static let shared = open_pcre2("libpcre2-8.so.0").map { PatternMatcher($0.pointee) }

    nonisolated let pcre: PCRE2
    private let scan = UnsafeMutablePointer<Scan>.allocate(capacity: 1)
    private let matchData: OpaquePointer?
    private let limits: OpaquePointer?

    private init(_ pcre: PCRE2) {
        self.pcre = pcre
        matchData = pcre.match_data_create_8(1, nil)
        limits = pcre.match_context_create_8(nil)
        _ = pcre.set_match_limit_8(limits, 1_000_000)
        _ = pcre.set_heap_limit_8(limits, 32 << 10)
        _ = pcre.set_callout_8(limits, { PatternMatcher.note($0, in: $1) }, scan)
    }

    /// Returns PCRE2's status, which is negative unless the text matches.
    func match(_ text: String, against code: OpaquePointer) -> Int32 {
        scan.initialize(to: Scan())
        return pcre.match_8(code, text, text.utf8.count, 0, PCRE2_NO_UTF_CHECK, matchData, limits)
    }

    private nonisolated static func note(
        _ step: UnsafeMutablePointer<pcre2_callout_block_8>?, in data: UnsafeMutableRawPointer?
    ) -> Int32 {
        guard let position = step?.pointee.current_position,
            let scan = data?.assumingMemoryBound(to: Scan.self)
        else { return 0 }
        scan.pointee.distance += 1 + abs(position - exchange(&scan.pointee.position, with: position))
        return scan.pointee.distance > 10_000_000 ? PCRE2_ERROR_CALLOUT : 0
    }
}
