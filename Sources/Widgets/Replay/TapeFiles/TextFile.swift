import Glibc

/// What is wrong with a file, and where.
public struct FileFault: Error, Equatable, CustomStringConvertible {
    /// The file, the place and the cause, as a compiler would put them.
    public let description: String

    package init(_ path: String, line: Int? = nil, column: Int? = nil, _ cause: String) {
        description =
            ([path] + [line, column].compactMap { $0?.description }).joined(separator: ":") + ": \(cause)"
    }

    package init(_ path: String, in bytes: [UInt8], at offset: Int, _ cause: String) {
        let before = bytes.prefix(offset)
        let lineStart = before.lastIndex(of: 0x0a).map { $0 + 1 } ?? 0
        let column = String(decoding: before[lineStart...], as: UTF8.self).count + 1
        self.init(path, line: before.count { $0 == 0x0a } + 1, column: column, cause)
    }
}

/// Reads a file that a person wrote.
package enum TextFile {
    /// The text of a file in UTF-8, or in UTF-16 with a byte-order mark. `-` is standard input.
    package static func read(_ path: String, mebibytes: Int) throws(FileFault) -> String {
        let descriptor = path == "-" ? dup(STDIN_FILENO) : open(path, O_RDONLY | O_CLOEXEC)
        guard descriptor >= 0 else { throw FileFault(path, "cannot be read: \(systemError)") }
        defer { close(descriptor) }
        var (bytes, buffer) = ([UInt8](), [UInt8](repeating: 0, count: 1 << 14))
        while case let count = Glibc.read(descriptor, &buffer, buffer.count), count != 0 {
            guard count > 0 else { throw FileFault(name(of: path), "cannot be read: \(systemError)") }
            bytes += buffer[..<count]
            guard bytes.count <= mebibytes << 20 else {
                throw FileFault(name(of: path), "is larger than the limit of \(mebibytes) MiB")
            }
        }
        guard let text = decode(bytes) else {
            throw FileFault(name(of: path), "is not UTF-8 text; save it as UTF-8")
        }
        guard !text.utf8.contains(0) else {
            throw FileFault(name(of: path), "has a NUL byte; save it as UTF-8 text")
        }
        return text.unicodeScalars.first == "\u{feff}" ? String(text.unicodeScalars.dropFirst()) : text
    }

    /// What messages call a file.
    package static func name(of path: String) -> String { path == "-" ? "standard input" : path }

    private static func decode(_ bytes: [UInt8]) -> String? {
        let isBigEndian = bytes.starts(with: [0xfe, 0xff])
        guard isBigEndian || bytes.starts(with: [0xff, 0xfe]) else {
            return String(validating: bytes, as: UTF8.self)
        }
        let units = bytes.withUnsafeBytes {
            $0.bindMemory(to: UInt16.self).map { isBigEndian ? $0.bigEndian : $0.littleEndian }
        }
        return String(validating: units, as: UTF16.self)
    }
}
