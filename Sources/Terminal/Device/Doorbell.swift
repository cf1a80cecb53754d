import CLinux
import Glibc

/// A pipe that wakes the terminal's reader, for a signal or at the main actor's wish.
///
/// Dispatch's signal sources cannot be undone on Linux.
final class Doorbell: Sendable {
    /// Where the signal handler writes.
    nonisolated(unsafe) private static var signalled: Int32 = -1

    let descriptor: Int32
    private let writingEnd: Int32

    init() {
        var ends: [Int32] = [-1, -1]
        pipe2(&ends, O_CLOEXEC | O_NONBLOCK)
        (descriptor, writingEnd) = (ends[0].aboveStandardStreams, ends[1].aboveStandardStreams)
    }

    deinit {
        close(descriptor)
        close(writingEnd)
    }

    /// Has signals ring the bell. One that the caller chose to ignore stays ignored.
    func listen(for signals: [Int32]) -> [SignalHandler] {
        Self.signalled = writingEnd
        return signals.filter { !SignalHandler(keeping: $0).wasIgnored }.map { signal in
            SignalHandler(signal, flags: SA_RESTART) { Doorbell.write($0, to: Doorbell.signalled) }
        }
    }

    func ring() {
        Self.write(0, to: writingEnd)
    }

    /// The next signal that has come, or 0 for a ring.
    func next() -> Int32? {
        var signal: Int32 = 0
        return read(descriptor, &signal, 4) == 4 ? signal : nil
    }

    private static func write(_ signal: Int32, to descriptor: Int32) {
        let savedError = errno
        var signal = signal
        _ = Glibc.write(descriptor, &signal, 4)
        errno = savedError
    }
}
