import Glibc

/// The value of an environment variable, unless it is unset or empty.
package func environmentValue(_ name: String) -> String? {
    getenv(name).map { String(cString: $0) }.flatMap { $0.isEmpty ? nil : $0 }
}

/// The words for the latest failed system call.
package var systemError: String { String(cString: strerror(errno)) }

extension String {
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
