import Glibc
import Widgets

/// Finds, makes and recognises the database file.
package enum AccountFile {
    /// The file that was named, or else the default one.
    package static func path(named name: String?) throws(Refusal) -> String {
        if let name { return name }
        // The XDG specification says to ignore a relative path.
        let dataHome = try String(variable: "XDG_DATA_HOME").flatMap { $0.hasPrefix("/") ? $0 : nil }
        let home = dataHome == nil ? try String(variable: "HOME") : nil
        guard let folder = dataHome ?? home.map({ "\($0)/.local/share" }) else {
            throw Refusal("neither XDG_DATA_HOME nor HOME is set; name a database with --db FILE")
        }
        return "\(folder)/termform/accounts.db"
    }

    /// Makes the file, for its owner alone, if it is not there, and refuses one that is not ours.
    package static func prepare(_ path: String, makingFolders: Bool) throws(Refusal) {
        if makingFolders {
            for slash in path.indices.dropFirst() where path[slash] == "/" {
                mkdir(String(path[..<slash]), 0o700)
            }
        }
        guard try inspect(path, creating: true) == .empty else { return }
        // An empty file that was already there may be readable by others.
        guard chmod(path, 0o600) == 0 else { throw refusal(path, "cannot be made private (\(systemError))") }
        // A failure here comes up again in the form, where it can be retried.
        _ = try? AccountStore(path: path).connect()
    }

    package enum Contents {
        case empty, accounts
    }

    /// Reads the header itself: SQLite may write to a file, or wait for its lock, merely to open it.
    package static func inspect(_ path: String, creating: Bool = false) throws(Refusal) -> Contents {
        let descriptor = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC | (creating ? O_CREAT : 0), 0o600)
        guard descriptor >= 0 else { throw refusal(path, "cannot be opened (\(systemError))") }
        defer { close(descriptor) }
        var status = stat()
        guard fstat(descriptor, &status) == 0, status.st_mode & S_IFMT == S_IFREG else {
            throw refusal(path, "is not an ordinary file")
        }
        var header = [UInt8](repeating: 0, count: 100)
        guard read(descriptor, &header, header.count) != 0 else { return .empty }
        let number = { (offset: Int) in header[offset..<offset + 4].reduce(0) { $0 << 8 | Int($1) } }
        guard header.starts(with: "SQLite format 3\0".utf8), number(68) == AccountStore.applicationID else {
            throw refusal(path, "is not a termform database, and was left untouched")
        }
        guard number(60) <= AccountStore.format else {
            throw Refusal(
                "\(path) is from a newer termform (format \(number(60))), and was left untouched; upgrade termform"
            )
        }
        return .accounts
    }

    private static func refusal(_ path: String, _ problem: String) -> Refusal {
        Refusal("\(path) \(problem); name another file with --db")
    }
}
