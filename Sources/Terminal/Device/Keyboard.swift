import Glibc

/// Reads input from the terminal, and never a byte beyond what it is asked for. So the keys after the one that
/// ends a form are still there for whoever reads next.
@MainActor package final class Keyboard {
    /// How long a lone Esc waits to become the start of a sequence.
    private static let escapeDelay = Duration.milliseconds(
        environmentValue("ESCDELAY").flatMap { UInt16($0) } ?? 50)
    /// A longer pause ends a word that was being typed blind.
    private static let typingPause = Duration.milliseconds(700)

    private(set) var hasEnded = false
    private let descriptor: Int32
    private var decoder = KeyDecoder()
    private var decoded: ArraySlice<Input> = []
    /// Since when the decoder has been waiting for the rest of a sequence.
    private var waitStart: ContinuousClock.Instant?
    /// How many bytes were waiting when `hold` was called.
    private var heldCount: Int?
    private var firmHold: FirmHold?
    /// When the last key of a word that is being discarded came.
    private var lastDiscarded: ContinuousClock.Instant?

    /// The descriptor must not block.
    init(descriptor: Int32) {
        self.descriptor = descriptor
    }

    package var isHolding: Bool { heldCount != nil || firmHold != nil }

    /// How many milliseconds may pass before `next` must be called again, even if no byte comes.
    var patience: Int32? {
        if isHolding { return 50 }
        guard decoded.isEmpty else { return 0 }
        guard let waitStart else { return nil }
        return Int32(max((Self.escapeDelay - waitStart.duration(to: .now)) / .milliseconds(1), 0)) + 1
    }

    /// The next input, or `nil` if there is none yet.
    package func next() -> Input? {
        guard isHoldBroken() else { return nil }
        resume()
        while let input = decodeNext() {
            guard let last = lastDiscarded.take(), last.duration(to: .now) < Self.typingPause,
                input != .key(.control("c"))
            else { return input }
            noteDiscarded(input)
        }
        return nil
    }

    /// Leaves what has been typed ahead unread, until `resume`, or until more comes to show that someone is there.
    package func hold() {
        let count = descriptor.waitingByteCount
        heldCount = count > 0 ? count : nil
    }

    /// Leaves all keys unread until `resume`, or until Esc or Ctrl-C, which drops those before it.
    package func holdFirmly() {
        // A lone Esc has yet to be told from an arrow key.
        guard firmHold == nil, !decoder.isWaiting else { return }
        firmHold = FirmHold(descriptor: descriptor)
    }

    package func resume() {
        heldCount = nil
        firmHold?.end()
        firmHold = nil
    }

    /// Drops the keys that were typed before something could be seen, and the rest of a word that they began.
    package func discardTypedAhead() {
        resume()
        while let input = decodeNext() {
            guard input != .key(.control("c")) else { return decoded.insert(input, at: decoded.startIndex) }
            noteDiscarded(input)
        }
    }

    /// Drops all that has been typed, and no more.
    package func discardAll() {
        discardTypedAhead()
        lastDiscarded = nil
    }

    /// Whether a key has come that ends the hold.
    private func isHoldBroken() -> Bool {
        guard firmHold != nil else { return heldCount.map { descriptor.waitingByteCount > $0 } ?? true }
        guard let count = firmHold?.bytesBeforeCancelKey() else { return false }
        var unwanted = [UInt8](repeating: 0, count: count)
        read(descriptor, &unwanted, unwanted.count)
        return true
    }

    private func noteDiscarded(_ input: Input) {
        lastDiscarded = if case .key(let key) = input, key.typed != nil { .now } else { nil }
    }

    private func decodeNext() -> Input? {
        while decoded.isEmpty {
            guard !readBytes() else { continue }
            guard decoder.isWaiting else { return nil }
            let start = waitStart ?? .now
            waitStart = start
            guard start.duration(to: .now) >= Self.escapeDelay else { return nil }
            waitStart = nil
            decoded = decoder.timeOut()[...]
        }
        return decoded.popFirst()
    }

    /// Returns false if there were none.
    private func readBytes() -> Bool {
        withUnsafeTemporaryAllocation(byteCount: decoder.leastBytesToComplete, alignment: 1) { buffer in
            let count = read(descriptor, buffer.baseAddress, buffer.count)
            guard count > 0 else {
                // A job in the background gets EIO too, from a terminal that is still there.
                hasEnded = count == 0 || errno == EIO && tcgetpgrp(descriptor) < 0
                return false
            }
            waitStart = nil
            decoded = decoder.decode(buffer[..<count])[...]
            return true
        }
    }
}
