import Widgets

extension JSONCursor {
    /// Reads a value that has no quotes or brackets.
    mutating func word() throws(FileFault) -> FormValue {
        let start = offset
        let isNumber = takeNumber()
        let numberEnd = offset
        skip(while: Self.isInWord)
        let word = text(from: start)
        if isNumber && offset == numberEnd { return .number(word) }
        switch word.lowercased() {
        case "true": return .bool(true)
        case "false": return .bool(false)
        case "null": return .null
        // Python writes these. A field that wants a number refuses them by name.
        case "nan", "infinity", "-infinity": return .number(word)
        default:
            offset = start
            throw unexpected("expected a JSON value; text goes in double quotes")
        }
    }

    /// Looser than JSON's numbers, so that `007` and `1.` reach their field as they were written.
    private mutating func takeNumber() -> Bool {
        let isNegative = take("-")
        var hasDigits = takeDigits()
        guard hasDigits || isNegative else { return false }
        if take("."), takeDigits() { hasDigits = true }
        if take("e") || take("E") {
            _ = take("+") || take("-")
            _ = takeDigits()
        }
        return hasDigits
    }

    private mutating func takeDigits() -> Bool {
        let start = offset
        skip { "0" <= $0 && $0 <= "9" }
        return offset > start
    }

    private static func isInWord(_ character: Unicode.Scalar) -> Bool {
        switch character {
        case "a"..."z", "A"..."Z", "0"..."9", "+", "-", ".": true
        default: false
        }
    }
}
