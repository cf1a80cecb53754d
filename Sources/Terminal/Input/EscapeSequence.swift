/// What a complete `ESC [` or `ESC O` sequence means, in the dialects of xterm, rxvt and the Linux console.
struct EscapeSequence {
    /// No sequence that means anything has this many bytes of parameters.
    static let longest = 32

    let parameters: [UInt8]
    let final: UInt8

    /// `nil` for a sequence that is unknown.
    var input: Input? {
        let isMouse = parameters.first == UInt8(ascii: "<")
        let fields = parameters.dropFirst(isMouse ? 1 : 0).split(separator: UInt8(ascii: ";"))
        let numbers = fields.compactMap { UInt16(String(decoding: $0, as: UTF8.self)).map(Int.init) }
        guard numbers.count == fields.count, parameters.count < Self.longest else { return nil }
        if isMouse {
            return final == UInt8(ascii: "M") && numbers.count == 3 ? Self.mouseReport(numbers) : nil
        }
        guard var key = key(number: numbers.first) else { return nil }
        if numbers.count == 2 {
            key.modifiers.formUnion(Key.Modifiers(rawValue: UInt8(max(numbers[1] - 1, 0) & 7)))
        }
        return .key(key)
    }

    static func oldMouseReport(_ bytes: [UInt8]) -> Input? {
        mouseReport(bytes.map { Int($0) - 32 })
    }

    private static func mouseReport(_ numbers: [Int]) -> Input? {
        switch numbers[0] {
        case 0: .click(Point(row: numbers[2] - 1, column: numbers[1] - 1))
        case 64: .scroll(-1)
        case 65: .scroll(1)
        default: nil
        }
    }

    private func key(number: Int?) -> Key? {
        switch Unicode.Scalar(final) {
        case "A": .up
        case "B": .down
        case "C": .right
        case "D": .left
        case "H": .home
        case "F": .end
        case "Z": .backTab
        case "c" where number == nil: Key(.right, .control)
        case "d" where number == nil: Key(.left, .control)
        case "~": number.flatMap { Self.numberedKeys[$0] }
        case "$": number.flatMap { Self.numberedKeys[$0] }.map { Key($0.code, .shift) }
        case "^": number.flatMap { Self.numberedKeys[$0] }.map { Key($0.code, .control) }
        default: nil
        }
    }

    private static let numberedKeys: [Int: Key] = [
        1: .home, 2: Key(.insert), 3: .delete, 4: .end, 5: .pageUp, 6: .pageDown, 7: .home, 8: .end,
    ]
}
