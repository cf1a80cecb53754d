extension String {
    /// The text as one word for a shell. A quote is put in double quotes, since systemd misreads `'\''`.
    package var shellQuoted: String {
        // Bytes, because a quote and a combining mark after it are one `Character`.
        let escaped = Array(utf8).replacing("'".utf8, with: #"'"'"'"#.utf8)
        return "'\(String(decoding: escaped, as: UTF8.self))'"
    }
}
