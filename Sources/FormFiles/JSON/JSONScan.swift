/// A pass over JSON before json-c's, for what that gets wrong in silence: a key that is given twice, a NUL,
/// the digits of integers, and a comment that ends in `**/`.
struct JSONScan {
    /// Every number, `true`, `false` and `null` as it was written, in order.
    var bareWords: ArraySlice<String> = []
    /// The text with spaces in place of its comments.
    private(set) var uncommented: [UInt8]
    /// The first thing that is wrong.
    private(set) var fault: (offset: Int, cause: String)?
    private var rest: ArraySlice<UInt8>

    init(_ bytes: [UInt8]) {
        uncommented = bytes
        rest = bytes[...]
        scan()
    }

    private mutating func scan() {
        var keys: [Set<String>] = []
        var string = rest.prefix(0)
        while let byte = rest.first {
            switch Unicode.Scalar(byte) {
            case "\"", "'":
                string = takeString()
                if Self.hasNul(string) { note("text cannot hold a NUL character", at: string.startIndex - 1) }
                continue
            case "/" where rest.starts(with: "//".utf8) || rest.starts(with: "/*".utf8):
                blankComment()
                continue
            case "{": keys.append([])
            case "}": _ = keys.popLast()
            case ":" where !keys.isEmpty:
                let key = String(decoding: string, as: UTF8.self)
                if !keys[keys.count - 1].insert(key).inserted {
                    note("'\(key)' is given twice; keep one", at: string.startIndex - 1)
                }
            case _ where Self.isInWord(byte):
                let word = rest.prefix(while: Self.isInWord)
                bareWords.append(String(decoding: word, as: UTF8.self))
                rest.removeFirst(word.count - 1)
            default: break
            }
            rest.removeFirst()
        }
    }

    private mutating func note(_ cause: String, at offset: Int) {
        fault = fault ?? (offset, cause)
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

    private mutating func blankComment() {
        let start = rest.startIndex
        let closer = Array((rest.starts(with: "/*".utf8) ? "*/" : "\n").utf8)
        rest = rest.dropFirst(2)
        while !rest.isEmpty, !rest.starts(with: closer) {
            rest.removeFirst()
        }
        if rest.isEmpty { note("this comment has no closing */", at: start) }
        rest = rest.dropFirst(closer.count)
        uncommented.replaceSubrange(
            start..<rest.startIndex, with: repeatElement(0x20, count: rest.startIndex - start))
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
