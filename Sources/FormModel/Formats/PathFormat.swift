import Glibc

/// A path, made absolute from the working folder, with `~` expanded.
package struct PathFormat: ValueFormat {
    package init() {}

    package var hint: String? { "path" }

    package func value(from text: String) throws(Refusal) -> String {
        let trimmed = text.trimmingSpaces
        guard !trimmed.isEmpty else { return "" }
        // Spaces around a path are a slip, unless something has that very name.
        if !trimmed.isIdentical(to: text), let path = try? Self.absolute(text), Self.exists(path) {
            return path
        }
        return try Self.absolute(trimmed)
    }

    package func text(for value: String) -> String { value }
    package func isSame(_ first: String, _ second: String) -> Bool { first.isIdentical(to: second) }

    private static func absolute(_ text: String) throws(Refusal) -> String {
        var rest = components(of: text)[...]
        var start = "/"
        let startsAtHome = text.unicodeScalars.first == "~" && !isFileName(rest[0])
        if startsAtHome {
            start = try home(of: String(rest.removeFirst().unicodeScalars.dropFirst()))
        } else if text.unicodeScalars.first != "/" {
            start = try workingFolder()
        }
        var parts = components(of: start)
        rest = rest.filter { $0 != "." }[...]
        // Further on, `..` may lead out of a link, so only the system can say where it goes.
        while rest.first == "..", !startsAtHome {
            rest.removeFirst()
            _ = parts.popLast()
        }
        return "/" + (parts + rest).joined(separator: "/")
    }

    /// By scalar, since a slash and a combining mark after it are one `Character`.
    private static func components(of path: String) -> [String] {
        path.unicodeScalars.split(separator: "/").map(String.init)
    }

    private static func exists(_ path: String) -> Bool {
        var status = stat()
        return lstat(path, &status) == 0
    }

    /// Whether a word that starts with `~` names a file rather than a user. As in a shell, a user comes first.
    private static func isFileName(_ word: String) -> Bool {
        word != "~" && exists(word) && getpwnam(String(word.unicodeScalars.dropFirst())) == nil
    }

    private static func home(of user: String) throws(Refusal) -> String {
        if user.isEmpty, let home = try String(variable: "HOME"), home.utf8.first == 0x2f { return home }
        guard let folder = (user.isEmpty ? getpwuid(getuid()) : getpwnam(user))?.pointee.pw_dir else {
            throw Refusal(
                "there is no user '\(user.abbreviated(to: 40))'; for a file of that name, start with ./")
        }
        return try String(exactly: folder, called: "the home folder's name")
    }

    private static func workingFolder() throws(Refusal) -> String {
        guard let folder = getcwd(nil, 0) else {
            throw Refusal("must start with /, since the working folder is gone")
        }
        defer { free(folder) }
        return try String(exactly: folder, called: "the working folder's name")
    }
}
