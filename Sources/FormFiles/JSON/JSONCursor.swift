import Widgets

/// A place in the bytes of some JSON, which knows what lies between values and how to word a fault.
struct JSONCursor {
    let bytes: [UInt8]
    var offset = 0
    private let name: String

    init(_ text: String, name: String) {
        bytes = Array(text.utf8)
        self.name = name
    }

    /// The next byte, as a scalar so that it can be compared with a literal.
    var next: Unicode.Scalar? { offset < bytes.count ? Unicode.Scalar(bytes[offset]) : nil }

    /// Steps over an ASCII character, if it comes next.
    mutating func take(_ character: Unicode.Scalar) -> Bool {
        guard next == character else { return false }
        offset += 1
        return true
    }

    mutating func skip(while isSkipped: (Unicode.Scalar) -> Bool) {
        while let next, isSkipped(next) { offset += 1 }
    }

    /// Steps over white space and comments.
    mutating func skipBlanks() throws(FileFault) {
        while true {
            skip { $0 == " " || $0 == "\n" || $0 == "\t" || $0 == "\r" }
            guard next == "/" else { return }
            try skipComment()
        }
    }

    func text(from start: Int) -> String { String(decoding: bytes[start..<offset], as: UTF8.self) }

    func fault(_ cause: String, at place: Int) -> FileFault { FileFault(name, in: bytes, at: place, cause) }

    var earlyEnd: FileFault {
        fault("the JSON ends too soon; a value, a quote or a bracket is missing", at: bytes.count)
    }

    /// The fault for something that should not come next.
    func unexpected(_ cause: String) -> FileFault {
        if next == nil { return earlyEnd }
        let isCurlyQuote = ["“", "”", "‘", "’"].contains { bytes[offset...].starts(with: $0.utf8) }
        return fault(isCurlyQuote ? "a curly quote; use a straight \"" : cause, at: offset)
    }

    private mutating func skipComment() throws(FileFault) {
        let start = offset
        offset += 1
        if take("/") { return skip { $0 != "\n" && $0 != "\r" } }
        guard take("*") else { throw fault("a comment starts with // or /*", at: start) }
        repeat {
            skip { $0 != "*" }
            guard take("*") else { throw fault("this comment has no closing */", at: start) }
        } while !take("/")
    }
}
