/// Turns a terminal's bytes into input, however they are cut into reads and whatever `TERM` says.
///
/// It has no clock. When `isWaiting` and no more bytes come, call `timeOut()`.
public struct KeyDecoder: Sendable {
    private enum State {
        case ground, escape, doubleEscape
        /// After `ESC [` or `ESC O`.
        case sequence
        /// After `ESC [ [`, the Linux console's function keys.
        case consoleKey
        /// After `ESC [ M`, a mouse report from before SGR.
        case oldMouse
        /// Inside a reply or a message that runs to BEL or ST.
        case string
        case paste
    }

    /// The rest of a longer paste is dropped.
    private static let longestPaste = 2 << 20
    private static let escape: UInt8 = 0x1b
    private static let interrupt: UInt8 = 0x03
    private static let pasteEnd = Array("\u{1b}[201~".utf8)

    private var state = State.ground
    private var buffer: [UInt8] = []
    private var modifiers: Key.Modifiers = []
    private var scalar = ScalarDecoder()
    private var followsReturn = false
    private var pasteEndMatched = 0
    private var decoded: [Input] = []

    /// Creates a decoder.
    public init() {}

    /// Whether what has come so far means something else if nothing follows it, as a lone Esc does.
    public var isWaiting: Bool {
        switch state {
        // Once a sequence has begun, the rest is waited for, however slow the link.
        case .ground, .sequence, .consoleKey, .oldMouse: false
        // A paste whose end was lost must not swallow Ctrl-C.
        case .paste: buffer.last == Self.interrupt
        case .escape, .doubleEscape, .string: true
        }
    }

    /// Whether a paste is so long that the decoder may have dropped its end.
    package static func mayHaveCut(_ paste: String) -> Bool { paste.utf8.count >= longestPaste }

    /// How many more bytes are sure to come before an input can be complete.
    var leastBytesToComplete: Int { state == .paste ? Self.pasteEnd.count - pasteEndMatched : 1 }

    /// Takes more bytes, and returns the input that they complete.
    public mutating func decode(_ bytes: some Sequence<UInt8>) -> [Input] {
        for byte in bytes {
            take(byte)
        }
        return exchange(&decoded, with: [])
    }

    /// Ends a wait, and returns what the bytes so far mean by themselves.
    public mutating func timeOut() -> [Input] {
        guard isWaiting else { return [] }
        defer { reset() }
        switch state {
        case .escape: return [.key(.escape)]
        case .doubleEscape: return [.key(.escape), .key(.escape)]
        case .paste: return [.key(.control("c"))]
        default: return []
        }
    }

    private mutating func take(_ byte: UInt8) {
        switch state {
        case .ground: takePlain(byte)
        case .escape: takeAfterEscape(byte)
        case .doubleEscape: takeAfterDoubleEscape(byte)
        case .sequence: takeInSequence(byte)
        case .consoleKey: reset()
        case .oldMouse:
            buffer.append(byte)
            if buffer.count == 3 { finish(EscapeSequence.oldMouseReport(buffer)) }
        case .string: takeInString(byte)
        case .paste: takeInPaste(byte)
        }
    }

    private mutating func takePlain(_ byte: UInt8) {
        let isSecondHalfOfCRLF = exchange(&followsReturn, with: byte == 0x0d) && byte == 0x0a
        guard let character = scalar.take(byte), !isSecondHalfOfCRLF else { return }
        if byte == Self.escape {
            modifiers = []
            state = .escape
        } else {
            finish(Key(typing: character).map { .key($0) })
        }
    }

    private mutating func takeAfterEscape(_ byte: UInt8) {
        switch Unicode.Scalar(byte) {
        case "[", "O": state = .sequence
        case "]", "P", "_", "^", "X": state = .string
        case "\u{1b}": state = .doubleEscape
        case "\t": finish(.key(.backTab))
        default:
            state = .ground
            modifiers = byte == Self.interrupt ? [] : .alt
            takePlain(byte)
        }
    }

    private mutating func takeAfterDoubleEscape(_ byte: UInt8) {
        if byte == UInt8(ascii: "[") || byte == UInt8(ascii: "O") {
            modifiers = .alt
        } else {
            decoded.append(.key(.escape))
        }
        state = .escape
        takeAfterEscape(byte)
    }

    private mutating func takeInSequence(_ byte: UInt8) {
        switch byte {
        case UInt8(ascii: "[") where buffer.isEmpty: state = .consoleKey
        case UInt8(ascii: "M") where buffer.isEmpty: state = .oldMouse
        case UInt8(ascii: "~") where buffer.elementsEqual("200".utf8):
            reset()
            state = .paste
        // rxvt ends a shifted key with this, where in a terminal's replies a letter follows.
        case UInt8(ascii: "$") where buffer.allSatisfy({ (0x30...0x39).contains($0) }):
            finish(EscapeSequence(parameters: buffer, final: byte).input)
        case 0x20...0x3f:
            if buffer.count < EscapeSequence.longest { buffer.append(byte) }
        case 0x40...0x7e: finish(EscapeSequence(parameters: buffer, final: byte).input)
        default:
            reset()
            takePlain(byte)
        }
    }

    private mutating func takeInString(_ byte: UInt8) {
        guard byte < 0x20 else { return }
        reset()
        // ST is `ESC \`, which reads as an Alt key that does nothing.
        if byte != 0x07 { takePlain(byte) }
    }

    private mutating func takeInPaste(_ byte: UInt8) {
        if buffer.count > Self.longestPaste + Self.pasteEnd.count { buffer.removeLast() }
        buffer.append(byte)
        pasteEndMatched =
            byte == Self.pasteEnd[pasteEndMatched] ? pasteEndMatched + 1 : byte == Self.escape ? 1 : 0
        guard pasteEndMatched == Self.pasteEnd.count else { return }
        finish(.paste(String(decoding: buffer.dropLast(Self.pasteEnd.count), as: UTF8.self)))
    }

    private mutating func finish(_ input: Input?) {
        if case .key(let key) = input {
            decoded.append(.key(Key(key.code, key.modifiers.union(modifiers))))
        } else if let input {
            decoded.append(input)
        }
        reset()
    }

    private mutating func reset() {
        state = .ground
        modifiers = []
        pasteEndMatched = 0
        if !buffer.isEmpty { buffer = [] }
    }
}
