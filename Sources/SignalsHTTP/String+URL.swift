import Glibc

extension String {
    /// The text as one component of a URL's path or query: every reserved byte is escaped.
    public var percentEncoded: String {
        utf8.map { $0.isUnreserved ? $0.asText : $0.escaped }.joined()
    }

    /// An address with what a URL cannot hold escaped, and the escapes that it has left alone. Given one such
    /// character, `URL(string:)` would escape every `%` again.
    package var encodedAfterHost: String {
        let bytes = Array(utf8)
        let hostStart = bytes.firstRange(of: "://".utf8)?.upperBound ?? 0
        let hostEnd = bytes[hostStart...].firstIndex(where: "/?#".utf8.contains) ?? bytes.count
        var encoded = String(decoding: bytes[..<hostEnd], as: UTF8.self)
        for index in hostEnd..<bytes.count {
            let byte = bytes[index]
            let isKept = byte.isUnreserved || byte.isDelimiter || bytes[index...].startsWithEscape
            encoded += isKept ? byte.asText : byte.escaped
        }
        return encoded
    }
}

extension UInt8 {
    fileprivate var isUnreserved: Bool {
        switch Unicode.Scalar(self) {
        case "a"..."z", "A"..."Z", "0"..."9", "-", ".", "_", "~": true
        default: false
        }
    }

    fileprivate var isDelimiter: Bool { "/?#:@!$&'()*+,;=".utf8.contains(self) }
    fileprivate var asText: String { String(Unicode.Scalar(self)) }
    fileprivate var escaped: String { (self < 16 ? "%0" : "%") + String(self, radix: 16, uppercase: true) }
}

extension ArraySlice<UInt8> {
    fileprivate var startsWithEscape: Bool {
        first == UInt8(ascii: "%") && dropFirst().prefix(2).count { isxdigit(Int32($0)) != 0 } == 2
    }
}
