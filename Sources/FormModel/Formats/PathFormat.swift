import Glibc

/// A path, made absolute from the working folder, with `~` expanded.
package struct PathFormat: ValueFormat {
    package init() {}

    package func value(from text: String) throws(Refusal) -> String {
        let text = text.trimmingSpaces
        guard !text.isEmpty else { return "" }
        var rest = text.utf8.split(separator: UInt8(ascii: "/")).map { String(Substring($0)) }[...]
        var start = "/"
        if text.hasPrefix("~"), let home = rest.popFirst() {
            start = try Self.home(of: String(home.dropFirst()))
        } else if !text.hasPrefix("/") {
            start = try Self.workingFolder()
        }
        var parts = start.split(separator: "/").map(String.init)
        rest = rest.filter { $0 != "." }[...]
        // Further on, `..` may lead out of a link, so only the system can say where it goes.
        while rest.first == "..", !text.hasPrefix("~") {
            rest.removeFirst()
            _ = parts.popLast()
        }
        return "/" + (parts + rest).joined(separator: "/")
    }

    package func text(for value: String) -> String { value }
    package func isSame(_ first: String, _ second: String) -> Bool { first.isIdentical(to: second) }

    private static func home(of user: String) throws(Refusal) -> String {
        if user.isEmpty, let home = getenv("HOME"), home.pointee == 0x2f { return String(cString: home) }
        guard let folder = (user.isEmpty ? getpwuid(getuid()) : getpwnam(user))?.pointee.pw_dir else {
            throw Refusal(
                "there is no user '\(user.abbreviated(to: 40))'; for a file of that name, start with ./")
        }
        return String(cString: folder)
    }

    private static func workingFolder() throws(Refusal) -> String {
        guard let folder = getcwd(nil, 0) else {
            throw Refusal("must start with /, since the working folder is gone")
        }
        defer { free(folder) }
        return String(cString: folder)
    }
}
