import Glibc

/// What a path may have to lead to.
public enum PathKind: Sendable {
    /// A file, a folder or anything else.
    case anything
    /// Anything but a folder.
    case file
    /// A folder.
    case directory
}

extension Rule where Value == String {
    /// The path must lead to something, now and again on submitting. An empty field skips it.
    public static func exists(_ kind: PathKind = .anything) -> Rule {
        Rule(fault: { path in
            var status = stat()
            guard stat(path, &status) == 0 else {
                return errno == ENOENT || errno == ENOTDIR
                    ? "does not exist" : "cannot be reached: \(String(cString: strerror(errno)))"
            }
            return switch (kind, status.st_mode & S_IFMT == S_IFDIR) {
            case (.file, true): "must be a file, not a folder"
            case (.directory, false): "must be a folder"
            default: nil
            }
        })
        .unlessEmpty
    }
}
