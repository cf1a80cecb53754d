import Glibc

/// The value of an environment variable, unless it is unset or empty.
package func environmentValue(_ name: String) -> String? {
    getenv(name).map { String(cString: $0) }.flatMap { $0.isEmpty ? nil : $0 }
}

/// The words for the latest failed system call.
package var systemError: String { String(cString: strerror(errno)) }

extension String {
    /// Replaces a file's contents. Returns false, with `errno` set, if it cannot.
    package func write(toFile path: String, mode: mode_t = 0o666) -> Bool {
        let descriptor = open(path, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, mode)
        guard descriptor >= 0 else { return false }
        defer { close(descriptor) }
        return write(toDescriptor: descriptor)
    }

    /// Writes all of the text. Returns false, with `errno` set, if it cannot.
    @discardableResult
    package func write(toDescriptor descriptor: Int32) -> Bool {
        var text = self
        return text.withUTF8 { writeAll(UnsafeRawBufferPointer($0), to: descriptor) == $0.count }
    }
}

/// Writes until all is written or there is an error, waiting on a descriptor that does not block. Returns the count.
@discardableResult
package func writeAll(_ bytes: UnsafeRawBufferPointer, to descriptor: Int32) -> Int {
    var written = 0
    while written < bytes.count, let start = bytes.baseAddress {
        let count = write(descriptor, start + written, bytes.count - written)
        if count >= 0 {
            written += count
        } else if errno == EAGAIN {
            var request = pollfd(fd: descriptor, events: Int16(POLLOUT), revents: 0)
            poll(&request, 1, -1)
        } else if errno != EINTR {
            break
        }
    }
    return written
}

extension Int32 {
    /// A new descriptor, moved if it took the place of a closed standard stream and would get its output.
    package var aboveStandardStreams: Int32 {
        guard (0...2).contains(self) else { return self }
        defer { close(self) }
        return fcntl(self, F_DUPFD_CLOEXEC, 3)
    }
}
