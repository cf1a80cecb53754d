import Glibc
import Widgets

/// Standard output, which carries the result and nothing else.
enum Output {
    static var isTerminal: Bool { isatty(STDOUT_FILENO) == 1 }

    static func print(_ line: String) throws(Failure) {
        try write(line + "\n")
    }

    static func write(_ text: String, to descriptor: Int32 = STDOUT_FILENO) throws(Failure) {
        guard text.write(toDescriptor: descriptor) else {
            throw Failure("cannot write the result: \(systemError)")
        }
    }
}
