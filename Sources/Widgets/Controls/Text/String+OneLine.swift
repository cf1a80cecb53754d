extension String {
    /// Pasted text for a one-line field: line breaks around it go, and those inside become a space.
    package var asOneLine: String { joiningLines().text }

    func joiningLines() -> (text: String, lineCount: Int) {
        let lines = Array(utf8).split { $0 == 0x0a || $0 == 0x0d || $0 == 0 }
        return (String(decoding: Array(lines.joined(separator: [0x20])), as: UTF8.self), lines.count)
    }
}
