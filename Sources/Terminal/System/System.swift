import Glibc

/// The value of an environment variable, unless it is unset or empty.
package func environmentValue(_ name: String) -> String? {
    getenv(name).map { String(cString: $0) }.flatMap { $0.isEmpty ? nil : $0 }
}

/// The words for the latest failed system call.
package var systemError: String { String(cString: strerror(errno)) }

extension String {
    /// Replaces a file's contents. Returns false, with `errno` set, if it cannot.
    package func write(toFile path: String) -> Bool {
        let descriptor = open(path, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0o666)
        guard descriptor >= 0 else { return false }
        defer { close(descriptor) }
        return write(toDescriptor: descriptor)
    }
    /// Writes all of the text. Returns false, with `errno` set, if it cannot.
    @discardableResult
    package func write(toDescriptor descriptor: Int32) -> Bool {
        var rest = Array(utf8)[...]
        while !rest.isEmpty {
            let count = rest.withUnsafeBytes { Glibc.write(descriptor, $0.baseAddress, $0.count) }
            guard count >= 0 || errno == EINTR else { return false }
            rest = rest.dropFirst(Swift.max(count, 0))
        }
        return true
    }
}
