import Widgets

extension Rule where Value == String {
    static var username: Rule {
        .all([
            .required,
            Rule("must start with a letter") { $0.utf8.first?.isASCIILetter == true },
            // Checked before the characters, so that a long paste is not read to its end.
            .maxLength(32),
            Rule("only a-z, A-Z, 0-9, _ . and -") { $0.hasOnlyNameCharacters },
            .minLength(3),
        ])
    }

    static var hashable: Rule {
        Rule("at most 256 bytes") { $0.utf8.count <= 256 }
    }
}

extension String {
    fileprivate var hasOnlyNameCharacters: Bool {
        utf8.allSatisfy { $0.isASCIILetter || $0.isASCIIDigit || "_.-".utf8.contains($0) }
    }
}
