/// A pass over JSON that json-c has accepted, for what it loses in silence: a key that is given twice,
/// a NUL, and the digits of integers.
struct JSONScan {
    /// Every number, `true`, `false` and `null` as it was written, in order.
    var bareWords: ArraySlice<String> = []
    private var rest: ArraySlice<UInt8>

    init(_ bytes: [UInt8]) {
        rest = bytes[...]
    }

    mutating func firstFault() -> (offset: Int, cause: String)? {
        var keys: [Set<String>] = []
        var string = rest.prefix(0)
        while let byte = rest.first {
            switch Unicode.Scalar(byte) {
            case "\"", "'":
                string = takeString()
                if Self.hasNul(string) { return (string.startIndex - 1, "text cannot hold a NUL character") }
                continue
            case "/":
                skipComment()
                continue
            case "{": keys.append([])
            case "}": keys.removeLast()
            case ":":
                let key = String(decoding: string, as: UTF8.self)
                guard keys[keys.count - 1].insert(key).inserted else {
                    return (string.startIndex - 1, "'\(key)' is given twice; keep one")
                }
            case _ where Self.isInWord(byte):
                let word = rest.prefix(while: Self.isInWord)
                bareWords.append(String(decoding: word, as: UTF8.self))
                rest.removeFirst(word.count - 1)
            default: break
            }
            rest.removeFirst()
        }
        return nil
    }

    private mutating func takeString() -> ArraySlice<UInt8> {
        let quote = rest.removeFirst()
        var end = rest.startIndex
        while end < rest.endIndex - 1, rest[end] != quote {
            end += rest[end] == UInt8(ascii: "\\") ? 2 : 1
        }
        defer { rest = rest[end...].dropFirst() }
        return rest[..<end]
    }

    private mutating func skipComment() {
        let closer = Array((rest.starts(with: "/*".utf8) ? "*/" : "\n").utf8)
        rest = rest.dropFirst(2)
        while !rest.isEmpty, !rest.starts(with: closer) {
            rest.removeFirst()
        }
        rest = rest.dropFirst(closer.count)
    }

    private static func hasNul(_ string: ArraySlice<UInt8>) -> Bool {
        var rest = string
        while let backslash = rest.firstIndex(of: UInt8(ascii: "\\")) {
            if rest[backslash...].starts(with: #"\u0000"#.utf8) { return true }
            rest = rest[backslash...].dropFirst(2)
        }
        return false
    }

    private static func isInWord(_ byte: UInt8) -> Bool {
        byte.isASCIILetter || "0123456789+-.".utf8.contains(byte)
    }
}
