import FoundationEssentials
import Glibc

/// Reads a file that a person wrote.
package enum TextFile {
    /// The text of a file in UTF-8, or in UTF-16 with a byte-order mark. `-` is standard input.
    package static func read(_ path: String, mebibytes: Int) throws(FileFault) -> String {
        let bytes = try bytes(at: path, mebibytes: mebibytes)
        // Foundation's own detection reads only by path, with no limit on the size.
        let isUTF16 = bytes.starts(with: [0xfe, 0xff]) || bytes.starts(with: [0xff, 0xfe])
        guard let text = String(bytes: bytes, encoding: isUTF16 ? .utf16 : .utf8) else {
            throw FileFault(name(of: path), "is not UTF-8 text; save it as UTF-8")
        }
        guard !text.utf8.contains(0) else {
            throw FileFault(name(of: path), "has a NUL byte; save it as UTF-8 text")
        }
        return text
    }

    /// What messages call a file.
    package static func name(of path: String) -> String { path == "-" ? "standard input" : path }

    private static func bytes(at path: String, mebibytes: Int) throws(FileFault) -> [UInt8] {
        var unreadable: FileFault {
            FileFault(name(of: path), "cannot be read: \(String(cString: strerror(errno)))")
        }
        let descriptor = path == "-" ? dup(STDIN_FILENO) : open(path, O_RDONLY | O_CLOEXEC)
        guard descriptor >= 0 else { throw unreadable }
        defer { close(descriptor) }
        var bytes: [UInt8] = []
        var buffer = [UInt8](repeating: 0, count: 1 << 14)
        while bytes.count <= mebibytes << 20 {
            switch Glibc.read(descriptor, &buffer, buffer.count) {
            case 0: return bytes
            case let count where count > 0: bytes += buffer[..<count]
            case _ where errno == EAGAIN || errno == EINTR:
                // Whoever shares standard input may have made it non-blocking.
                var wanted = pollfd(fd: descriptor, events: Int16(POLLIN), revents: 0)
                poll(&wanted, 1, -1)
            default: throw unreadable
            }
        }
        throw FileFault(name(of: path), "is larger than the limit of \(mebibytes) MiB")
    }
}
