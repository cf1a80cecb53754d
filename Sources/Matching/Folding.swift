// The standard library offers its canonical decompositions only under this name.
@_spi(_Unicode) import Swift

/// Takes case, accents and Unicode form out of text. It remembers each scalar that it has looked up.
struct Folding {
    /// A search form has at most this many times the bytes of its text.
    static var greatestGrowth: Int { 8 }
    private static var pageSize: Int { 256 }

    /// Where each known scalar's form lies in `forms`, by page, because hashing would cost more than the rest.
    private var pages: [[Range<Int>?]] = []
    private var forms: [UInt8] = []

    /// Appends the form that is searched. ASCII letters keep their case, which shows where words start.
    mutating func appendSearchForm(of text: String, to bytes: inout [UInt8]) {
        for scalar in text.unicodeScalars { appendSearchForm(of: scalar, to: &bytes) }
    }

    mutating func appendSearchForm(of scalar: Unicode.Scalar, to bytes: inout [UInt8]) {
        if scalar.isASCII {
            bytes.append(UInt8(ascii: scalar))
        } else {
            for position in place(ofFormOf: scalar) { bytes.append(forms[position]) }
        }
    }

    private mutating func place(ofFormOf scalar: Unicode.Scalar) -> Range<Int> {
        let (page, slot) = Int(scalar.value).quotientAndRemainder(dividingBy: Self.pageSize)
        while pages.count <= page { pages.append([]) }
        if pages[page].isEmpty { pages[page] = Array(repeating: nil, count: Self.pageSize) }
        if let known = pages[page][slot] { return known }
        let start = forms.count
        forms += Self.fold(scalar).unicodeScalars.map(Self.setApart).joined().utf8
        pages[page][slot] = start..<forms.count
        return start..<forms.count
    }

    /// The scalar without accents, and in lower case unless it comes out as ASCII.
    static func fold(_ scalar: Unicode.Scalar) -> String {
        if scalar.isASCII { return String(scalar) }
        if scalar.properties.isWhitespace { return " " }
        return String(scalar)._nfd.filter { !isIgnored($0) }.map(foldLetter).joined()
    }

    /// Accents, optional vowel points and invisible scalars. The combining classes left out hold the marks
    /// that make another letter: nuktas, viramas, kana voicing, and the vowels and tones of Thai and its kin.
    private static func isIgnored(_ scalar: Unicode.Scalar) -> Bool {
        switch scalar.properties.canonicalCombiningClass.rawValue {
        case 1, 10...36, 200...: true
        default: scalar.properties.isDefaultIgnorableCodePoint
        }
    }

    private static func foldLetter(_ scalar: Unicode.Scalar) -> String {
        // The round trip joins ß with ss, and ς with σ.
        let caseless = String(scalar).lowercased().uppercased().lowercased()
        guard let ascii = caseless.allSatisfy(\.isASCII) ? caseless : latinBase(of: scalar) else {
            return caseless
        }
        return scalar.properties.isUppercase ? ascii.uppercased() : ascii
    }

    /// Letters such as ø, ł and æ have no decomposition, but their names tell: "LATIN SMALL LETTER O WITH STROKE".
    private static func latinBase(of scalar: Unicode.Scalar) -> String? {
        guard scalar.properties.isCased,
            let name = scalar.properties.lowercaseMapping.unicodeScalars.first?.properties.name
        else { return nil }
        let words = name.split(separator: " ").prefix { $0 != "WITH" }
        guard words.count == 4, words[0] == "LATIN", words[3].count <= 2 else { return nil }
        return words[3].lowercased()
    }

    /// The search takes every byte beyond ASCII for a letter, so punctuation is fenced with ASCII separators.
    private static func setApart(_ scalar: Unicode.Scalar) -> String {
        let isPartOfWord = scalar.properties.isXIDContinue || scalar.properties.isAlphabetic
        return scalar.isASCII || isPartOfWord ? String(scalar) : "\u{1F}\(scalar)\u{1F}"
    }
}
