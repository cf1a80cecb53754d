import Widgets

/// The table of accounts. Use it from one queue at a time.
package final class AccountStore: @unchecked Sendable {
    static let format = 1
    /// "TFrm", which marks a file as ours.
    static let applicationID = 0x5446_726d

    private let path: String?
    private var memory: Database?

    /// With no path, the accounts are kept in memory.
    package init(path: String?) {
        self.path = path
    }

    func contains(_ username: String) throws(Refusal) -> Bool {
        var isFound = false
        try connect().run("SELECT 1 FROM accounts WHERE username = ?", username) { _ in isFound = true }
        return isFound
    }

    /// Returns false if the name is taken. Once it has returned true, the account is on the disk.
    func insert(_ username: String, hash: String) throws(Refusal) -> Bool {
        let database = try connect()
        // EXTRA also syncs the journal's deletion, which is the moment of commit.
        try database.run("PRAGMA synchronous = EXTRA")
        try database.run(
            """
            INSERT INTO accounts (username, password_hash, created_at)
            VALUES (?, ?, strftime('%Y-%m-%dT%H:%M:%SZ')) ON CONFLICT DO NOTHING
            """, username, hash)
        return try database.integer("SELECT changes()") == 1
    }

    /// Calls `line` with each account as JSON, the oldest first. A slow reader does not keep the file locked.
    package func list(_ line: (String) throws -> Void) throws {
        let database = try connect()
        var start = try database.integer("SELECT min(rowid) FROM accounts")
        while start != 0 {
            var batch = ""
            try database.run(
                """
                SELECT group_concat(json_object('username', username, 'created_at', created_at), char(10))
                FROM accounts WHERE rowid >= \(start) AND rowid < \(start) + 4096
                """
            ) { batch = $0 }
            try line(batch)
            start = try database.integer("SELECT min(rowid) FROM accounts WHERE rowid >= \(start) + 4096")
        }
    }

    /// A new connection each time, so that a retry sees a file whose permissions have been mended.
    @discardableResult
    func connect() throws(Refusal) -> Database {
        let database = if let memory { memory } else { try Database(path: path) }
        if path == nil { memory = database }
        if try database.integer("PRAGMA user_version") == 0 { try createTable(in: database) }
        guard try database.integer("PRAGMA user_version") == Self.format else {
            throw Refusal("the database is not in a format that this termform knows")
        }
        return database
    }

    private func createTable(in database: Database) throws(Refusal) {
        try database.run("BEGIN IMMEDIATE")
        // Another copy may have got here first.
        if try database.integer("SELECT count(*) FROM sqlite_schema") == 0 {
            try database.run(
                """
                CREATE TABLE accounts (
                username TEXT NOT NULL UNIQUE COLLATE NOCASE, password_hash TEXT NOT NULL, created_at TEXT NOT NULL)
                """)
            try database.run("PRAGMA application_id = \(Self.applicationID)")
            try database.run("PRAGMA user_version = \(Self.format)")
        }
        try database.run("COMMIT")
    }
}
