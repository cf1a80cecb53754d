import Glibc

/// Waits for Esc or Ctrl-C while reading nothing, so that all other keys stay in the terminal for the next reader.
///
/// A terminal cannot be peeked at. But one that is gathering lines counts only whole ones as waiting, so here those
/// two keys are made the only ones that end a line.
struct FirmHold {
    private let descriptor: Int32
    private var raw = termios()
    /// How many bytes were waiting when the terminal began to gather lines.
    private var knownCount = 0

    init(descriptor: Int32) {
        self.descriptor = descriptor
        tcgetattr(descriptor, &raw)
        gatherLines()
    }

    /// If the last key is Esc or Ctrl-C, returns how many bytes are before it.
    mutating func bytesBeforeCancelKey() -> Int? {
        let count = descriptor.waitingByteCount
        guard count > knownCount, count != .max else { return nil }
        end()
        // An Esc with more after it is the start of an arrow key, or the like.
        guard descriptor.waitingByteCount > count else { return count - 1 }
        gatherLines()
        return nil
    }

    mutating func end() {
        if tcgetpgrp(descriptor) == getpgrp() { tcsetattr(descriptor, TCSANOW, &raw) }
    }

    private mutating func gatherLines() {
        var settings = raw
        settings.c_lflag |= tcflag_t(ICANON | IEXTEN)
        // A line feed would end a line, and Enter means the same.
        settings.c_iflag |= tcflag_t(INLCR)
        withUnsafeMutableBytes(of: &settings.c_cc) { keys in
            keys.initializeMemory(as: UInt8.self, repeating: 0)
            (keys[Int(VEOL)], keys[Int(VEOL2)]) = (0x1b, 0x03)
        }
        tcsetattr(descriptor, TCSANOW, &settings)
        knownCount = descriptor.waitingByteCount
    }
}

extension Int32 {
    /// How many bytes this descriptor could give now.
    var waitingByteCount: Int {
        var count: Int32 = 0
        return ioctl(self, UInt(FIONREAD), &count) == 0 ? Int(count) : .max
    }
}
