import CCrypt
import Foundation
import TestSupport
import Testing

@Suite(.serialized) struct AccountStoreTests {
    let scratch: Scratch
    let database: String

    init() throws {
        scratch = try Scratch()
        database = scratch["accounts.db"]
    }

    @Test func aNewcomerSignsUpAndThenFindsTheNameTaken() throws {
        let home = ["XDG_DATA_HOME": scratch["data"]]
        let path = scratch["data/termform/accounts.db"]
        let first = try PseudoTerminal.signup(environment: home)
        try first.fillIn("Ada")
        try first.type("\r\r")
        #expect(try first.waitForExit() == 0)
        #expect(first.output == "{\"username\":\"Ada\"}\n")
        #expect(first.isRestored)
        #expect(!first.transcript.contains("plum"))

        let hash = try sql(path, "SELECT password_hash FROM accounts")
        #expect(hash.hasPrefix("$y$"))
        #expect(String(cString: crypt(PseudoTerminal.password, hash)) == hash)
        #expect(try FileManager.default.attributesOfItem(atPath: path)[.posixPermissions] as? Int == 0o600)
        let listing = try termform("accounts", environment: home).output
        #expect(listing.wholeMatch(of: /\{"username":"Ada","created_at":"[-0-9T:]+Z"\}\n/) != nil)

        let second = try PseudoTerminal.signup(environment: home)
        try second.type("aDA")
        try second.wait(for: "taken")
    }

    @Test func aStoreFromTheFirstReleaseOpensWhole() throws {
        try FileManager.default.copyItem(
            atPath: "\(Scratch.projectRoot)/Tests/Release/0.1.0/accounts-format-1.db", toPath: database)
        let hashes = try sql(database, "SELECT password_hash FROM accounts")
        let taken = try scratch.write("tape", #"Type "grace.h" Sleep 1s Expect "taken""#)
        #expect(try termform("--db", database, "--replay", taken).status == 0)
        try signUp("edsger")

        let names = try termform("accounts", "--db", database).output.matches(of: /"username":"(.*?)"/)
        #expect(names.map(\.1) == ["ada", "Grace.H", "edsger"])
        #expect(try sql(database, "SELECT password_hash FROM accounts LIMIT 2") == hashes)
        for hash in hashes.split(separator: "\n").map(String.init) {
            #expect(String(cString: crypt("plum-Orbit-41", hash)) == hash)
        }
    }

    @Test func twentyCopiesRacingForTenNamesMakeTenAccounts() throws {
        let forms = try (0..<20).map { _ in try PseudoTerminal([Program.termform, "--db", database]) }
        for (index, form) in forms.enumerated() {
            try form.wait(for: "Username")
            try form.fillIn("racer\(index / 2)")
        }
        for form in forms { try form.wait(for: "[ Sign up ]") }
        for form in forms { try form.type("\r") }
        for form in forms { try form.wait { $0.contains("✗ taken") || form.program.exitStatus != nil } }

        let losers = forms.filter { $0.program.exitStatus == nil }
        #expect(losers.count == 10)
        #expect(losers.allSatisfy { $0.screen.contains("  racer") && $0.screen.contains("••••••••••") })
        #expect(try sql(database, "SELECT count(*) FROM accounts") == "10")
    }

    @Test func aLockedDatabaseGivesAMessageAndAnotherTry() throws {
        let form = try PseudoTerminal.signup("--db", database)
        try form.fillIn("ada")
        try form.wait(for: "[ Sign up ]")
        let locker = try PseudoTerminal(["sqlite3", database], capturesOutput: false)
        try locker.type("BEGIN EXCLUSIVE; SELECT 6 * 7000;\r")
        try locker.wait(for: "42000")
        try form.type("\r")
        try form.wait(for: "locked")
        try locker.type(".quit\r")
        #expect(try locker.waitForExit() == 0)
        try form.type("\r")
        #expect(try form.waitForExit() == 0)
    }

    @Test func aFullDiskGivesAMessageAndAnotherTry() throws {
        let form = try PseudoTerminal.signup("--db", database)
        try form.fillIn("ada")
        try form.wait(for: "[ Sign up ]")
        #expect(try Run(["prlimit", "--pid", "\(form.program.id)", "--fsize=100:"]).status == 0)
        try form.type("\r")
        try form.wait(for: "was not created")
        #expect(try Run(["prlimit", "--pid", "\(form.program.id)", "--fsize=unlimited:"]).status == 0)
        try form.type("\r")
        #expect(try form.waitForExit() == 0)
    }

    @Test func aReadOnlyDatabaseGivesAMessageAndAnotherTry() throws {
        try signUp("ada")
        chmod(database, 0o400)
        // Root may write to anything until it gives that up.
        let asUser = geteuid() == 0 ? ["setpriv", "--bounding-set=-dac_override"] : []
        let form = try PseudoTerminal(asUser + [Program.termform, "--db", database, "--debounce", "0"])
        try form.wait(for: "Username")
        try form.fillIn("grace")
        try form.type("\r")
        try form.wait(for: "read-only")
        chmod(database, 0o600)
        try form.type("\r")
        #expect(try form.waitForExit() == 0)
    }

    @Test(arguments: ["text", "foreign", "newer"])
    func aFileThatIsNotOursIsLeftUntouched(kind: String) throws {
        switch kind {
        case "text": try scratch.write("accounts.db", "shopping list")
        case "foreign": _ = try sql(database, "CREATE TABLE accounts (x); PRAGMA user_version = 1")
        default:
            try signUp("ada")
            _ = try sql(database, "PRAGMA user_version = 2")
        }
        let before = FileManager.default.contents(atPath: database)
        for command in ["signup", "accounts"] {
            let run = try termform(command, "--db", database)
            #expect(run.status == 2)
            #expect(run.errors.contains(kind == "newer" ? "newer termform" : "not a termform database"))
        }
        #expect(FileManager.default.contents(atPath: database) == before)
    }

    @Test func aKillAtAnyMomentKeepsEveryReportedAccount() throws {
        var reported: [String] = []
        for attempt in 0..<25 {
            let form = try PseudoTerminal.signup("--db", database)
            try form.fillIn("user\(attempt)")
            try form.wait(for: "[ Sign up ]")
            try form.type("\r")
            // The last round is left to finish, so that at least one account is reported.
            if attempt < 24 {
                usleep(UInt32(attempt) * 2000)
                kill(form.program.id, SIGKILL)
            }
            _ = try form.waitForExit()
            if !form.output.isEmpty { reported.append("\"user\(attempt)\"") }
        }
        let listing = try termform("accounts", "--db", database).output
        #expect(!reported.isEmpty && reported.allSatisfy(listing.contains))
        #expect(try sql(database, "PRAGMA integrity_check") == "ok")
    }

    private func signUp(_ name: String) throws {
        let form = try PseudoTerminal.signup("--db", database)
        try form.fillIn(name)
        try form.type("\r")
        #expect(try form.waitForExit() == 0)
    }
}
