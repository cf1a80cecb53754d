import FormFiles
import Glibc
import Matching

/// Where `choose` gets its options: its arguments, or else standard input.
struct OptionInput {
    let arguments: [String]
    let separator: UInt8

    func read(deliver: (LabelBlock) -> Void) throws(Failure) {
        guard arguments.isEmpty else {
            return deliver(LabelBlock(arguments.filter { separator == 0 ? !$0.isEmpty : !$0.isBlank }))
        }
        do {
            try LineReader.read(from: STDIN_FILENO, separator: separator, deliver: deliver)
        } catch {
            switch error {
            case .tooManyLines: throw Failure("standard input has more than the limit of 10 million lines")
            case .tooManyBytes: throw Failure("standard input is larger than the limit of 1 GiB")
            case .unreadable(let number):
                throw Failure("standard input cannot be read: \(String(cString: strerror(number)))")
            }
        }
    }
}
