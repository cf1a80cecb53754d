extension String {
    /// The text as one word for a shell. It works on bytes, because a quote and a combining mark after it
    /// are one `Character`.
    package var shellQuoted: String {
        let pieces = Array(utf8).split(separator: UInt8(ascii: "'"), omittingEmptySubsequences: false)
        return "'\(String(decoding: Array(pieces.joined(separator: #"'\''"#.utf8)), as: UTF8.self))'"
    }
}
