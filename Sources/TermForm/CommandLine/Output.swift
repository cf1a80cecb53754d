import Glibc
import Widgets

/// Standard output, which carries the result and nothing else.
enum Output {
    /// Found at the start, since a form diverts the stream while it covers the terminal.
    nonisolated(unsafe) private(set) static var isTerminal = false
    nonisolated(unsafe) private static var isClosed = false

    /// Fills the place of each closed standard stream, so that no file takes it and gets what is meant for it.
    static func prepare() {
        for stream in STDIN_FILENO...STDERR_FILENO where fcntl(stream, F_GETFD) < 0 {
            // Opened the wrong way round, it fails as a closed stream does.
            _ = open("/dev/null", stream == STDIN_FILENO ? O_WRONLY : O_RDONLY)
        }
        isTerminal = isatty(STDOUT_FILENO) == 1
        isClosed = fcntl(STDOUT_FILENO, F_GETFL) & O_ACCMODE == O_RDONLY
    }

    /// Refuses to ask anything whose answer could go nowhere.
    static func requireOpen() throws(Failure) {
        guard !isClosed else { throw Failure("standard output is closed, so the result would be lost") }
    }

    /// A value as a line of a result: byte for byte, except that it cannot command a terminal.
    static func line(_ value: [UInt8], ending: UInt8 = 0x0a) -> [UInt8] {
        (isTerminal ? Array(String(decoding: value, as: UTF8.self).printable.utf8) : value) + [ending]
    }

    /// Writes to standard error. Messages quote what users wrote, which must not command the terminal.
    static func warn(_ lines: [String]) {
        lines.map { $0.printable + "\n" }.joined().write(toDescriptor: STDERR_FILENO)
    }

    static func print(_ line: String) throws(Failure) {
        guard (line + "\n").write(toDescriptor: STDOUT_FILENO) else {
            throw Failure("cannot write to standard output: \(systemError)")
        }
    }
}
