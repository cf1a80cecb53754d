import Widgets

extension JSONCursor {
    private static let badEscape = #"a bad escape in a string; a backslash is written \\"#

    /// Reads the string that comes next, in double or single quotes. Returns `nil` if something else does.
    mutating func string() throws(FileFault) -> String? {
        guard let quote = next, take("\"") || take("'") else { return nil }
        let opening = offset - 1
        var string = ""
        while true {
            let start = offset
            skip { $0 != quote && $0 != "\\" && $0 != "\0" }
            string += text(from: start)
            if take(quote) { return string }
            guard next != nil else { throw earlyEnd }
            // A NUL would cut the text short on its way to a command or a shell.
            guard take("\\"), case let scalar = try escape(), scalar != "\0" else {
                throw fault("text cannot hold a NUL character", at: opening)
            }
            string.unicodeScalars.append(scalar)
        }
    }

    /// Reads what follows a backslash.
    private mutating func escape() throws(FileFault) -> Unicode.Scalar {
        if take("u") { return try unicodeEscape() }
        let scalar: Unicode.Scalar =
            switch next {
            case "\"": "\""
            case "\\": "\\"
            case "/": "/"
            case "b": "\u{8}"
            case "f": "\u{c}"
            case "n": "\n"
            case "r": "\r"
            case "t": "\t"
            default: throw unexpected(Self.badEscape)
            }
        offset += 1
        return scalar
    }

    /// Reads what follows `\u`: one UTF-16 code unit, or a surrogate pair.
    private mutating func unicodeEscape() throws(FileFault) -> Unicode.Scalar {
        let backslash = offset - 2
        var units = [try codeUnit()]
        if UTF16.isLeadSurrogate(units[0]), take("\\"), take("u") { units.append(try codeUnit()) }
        guard let scalar = String(validating: units, as: UTF16.self)?.unicodeScalars.first else {
            throw fault("half of a surrogate pair, which is no character", at: backslash)
        }
        return scalar
    }

    private mutating func codeUnit() throws(FileFault) -> UInt16 {
        var unit: UInt16 = 0
        for _ in 0..<4 {
            guard let next, let digit = Character(next).hexDigitValue else {
                throw unexpected(Self.badEscape)
            }
            unit = unit << 4 | UInt16(digit)
            offset += 1
        }
        return unit
    }
}
