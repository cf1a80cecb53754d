extension String {
    private static let dotenvEscapes: [Unicode.Scalar: String] = [
        "\\": #"\\"#, "\"": #"\""#, "$": #"\$"#, "\n": #"\n"#, "\r": #"\r"#,
    ]

    /// The text as a value in Docker Compose's `.env`. Single quotes, which most other readers take in the same
    /// way, serve unless it has a quote, a backslash or a line break.
    var dotenvQuoted: String {
        guard utf8.contains(where: "'\\\n\r".utf8.contains) else { return "'\(self)'" }
        return "\"" + unicodeScalars.map { Self.dotenvEscapes[$0] ?? String($0) }.joined() + "\""
    }
}
