/// Joins UTF-8 bytes that arrive one at a time. A byte that belongs to no character is dropped.
struct ScalarDecoder {
    private var bytes: [UInt8] = []

    mutating func take(_ byte: UInt8) -> Unicode.Scalar? {
        if !UTF8.isContinuation(byte) && !bytes.isEmpty { bytes = [] }
        if UTF8.isASCII(byte) { return Unicode.Scalar(byte) }
        bytes.append(byte)
        let length = (~bytes[0]).leadingZeroBitCount
        guard bytes.count >= length else { return nil }
        return String(validating: exchange(&bytes, with: []), as: UTF8.self)?.unicodeScalars.first
    }
}

extension Key {
    /// The key that makes a terminal send this character.
    package init?(typing scalar: Unicode.Scalar) {
        switch scalar.value {
        case 0x0a, 0x0d: self = .enter
        case 0x09: self = .tab
        case 0x08, 0x7f: self = .backspace
        case 0x1b: self = .escape
        case 0x01...0x1a: self = .control(Unicode.Scalar(UInt8(scalar.value) + 0x60))
        case 0x1c...0x1f: self = .control(Unicode.Scalar(UInt8(scalar.value) + 0x40))
        case 0x00, 0x80...0x9f: return nil
        default: self.init(.character(scalar))
        }
    }
}
