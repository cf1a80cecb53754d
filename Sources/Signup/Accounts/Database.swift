import CSQLite
import Widgets

/// A connection to SQLite. Freeing it rolls back whatever was not committed.
final class Database {
    private static let library = open_sqlite("libsqlite3.so.0")?.pointee

    private let sqlite: SQLite
    private var handle: OpaquePointer?

    /// Opens a file that exists, or a database in memory if there is no path.
    init(path: String?) throws(Refusal) {
        guard let library = Self.library else { throw Refusal("libsqlite3 is not installed") }
        sqlite = library
        // Without "./", SQLite would read "file:x" as a URI and ":memory:" as no file.
        let name = path.map { $0.hasPrefix("/") ? $0 : "./\($0)" } ?? ":memory:"
        guard sqlite.open_v2(name, &handle, SQLITE_OPEN_READWRITE, nil) == SQLITE_OK else {
            throw latestError
        }
        _ = sqlite.busy_timeout(handle, 3000)
    }

    deinit {
        _ = sqlite.close(handle)
    }

    /// Runs one statement, and calls `row` with the first column of each row.
    func run(_ sql: String, _ parameters: String..., row: (String) -> Void = { _ in }) throws(Refusal) {
        var statement: OpaquePointer?
        defer { _ = sqlite.finalize(statement) }
        guard sqlite.prepare_v2(handle, sql, -1, &statement, nil) == SQLITE_OK else { throw latestError }
        let copy = unsafeBitCast(-1, to: sqlite3_destructor_type.self)
        for (index, parameter) in parameters.enumerated() {
            _ = sqlite.bind_text(statement, Int32(index + 1), parameter, -1, copy)
        }
        while case let status = sqlite.step(statement), status != SQLITE_DONE {
            guard status == SQLITE_ROW else { throw latestError }
            row(sqlite.column_text(statement, 0).map { String(cString: $0) } ?? "")
        }
    }

    func integer(_ sql: String) throws(Refusal) -> Int {
        var number = 0
        try run(sql) { number = Int($0) ?? 0 }
        return number
    }

    private var latestError: Refusal {
        switch sqlite.errcode(handle) {
        case SQLITE_BUSY: Refusal("the database is locked by another program")
        case SQLITE_READONLY: Refusal("the database is read-only")
        case SQLITE_FULL: Refusal("the database or its disk is full")
        default: Refusal(sqlite.errmsg(handle).map { String(cString: $0) } ?? "the database failed")
        }
    }
}
