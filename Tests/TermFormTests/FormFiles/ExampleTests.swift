import TestSupport
import Testing

struct ExampleTests {
    /// Today's examples, and those of the first release.
    static let folders = ["Examples", "Tests/Release/0.1.0"]

    func run(_ example: String, in folder: String = "/", _ answers: String) throws -> Run {
        let script = "\(Scratch.projectRoot)/\(example)/run"
        return try Run(["env", "-C", folder, script, "--answers", "-"], input: answers)
    }

    func meetsSchema(_ path: String) throws -> Bool {
        try Run([
            "/usr/bin/python3", "-m", "jsonschema", "-i", path,
            "\(Scratch.projectRoot)/docs/form.schema.json",
        ]).status == 0
    }

    @Test func theSchemaTakesTheExamplesAndRefusesMistakes() throws {
        for name in ["new-account", "server-wizard", "service-env"] {
            #expect(try meetsSchema("\(Scratch.projectRoot)/Examples/\(name)/form.json"))
        }
        let scratch = try Scratch()
        for field in [#""minlenght": 1"#, #""type": "select""#, #""minimum": 1"#] {
            #expect(try !meetsSchema(scratch.write("form.json", #"{"fields": [{"name": "a", \#(field)}]}"#)))
        }
    }

    @Test(arguments: folders) func newAccount(folder: String) throws {
        let rest = #""password": "plum-Orb41", "again": "plum-Orb41", "full_name": "A; B""#
        #expect(
            try run("\(folder)/new-account", #"{"login": "root", \#(rest)}"#).errors.contains(
                "already in use"))
        let commands = try run("\(folder)/new-account", #"{"login": "nobody_yet", \#(rest)}"#).output
        #expect(
            commands.hasPrefix(#"useradd --create-home --comment A\;\ B --shell /bin/bash nobody_yet"#)
                && !commands.contains("plum"))
    }

    @Test(arguments: folders) func serviceEnv(folder: String) throws {
        let scratch = try Scratch()
        #expect(
            try run("\(folder)/service-env", in: scratch.path, #"{"DB_USER": "app", "DB_PASSWORD": "x"}"#)
                .status == 0)
        #expect(
            try scratch.read(".env").hasPrefix(
                "HOST='127.0.0.1'\nPORT='8080'\nWORKERS='4'\nTLS='false'\nDB_USER='app'\n"))
    }

    @Test(arguments: ["bash", "dash"]) func serviceEnvIsReadBackExactly(shell: String) throws {
        let scratch = try Scratch()
        let script = "\(Scratch.projectRoot)/Examples/service-env/run"
        let answers = #"{"DB_USER": "app", "DB_PASSWORD": "a'b\"c $HOME #d `e` \\"}"#
        let run = try Run(["env", "-C", scratch.path, script, "--systemd", "--answers", "-"], input: answers)
        #expect(run.status == 0)
        let read = try Run([shell, "-c", #". "$0"; printf %s "$DB_PASSWORD""#, scratch["service.env"]])
        #expect(read.output == #"a'b"c $HOME #d `e` \"#)
    }

    @Test func theFirstReleasesCommitMessage() throws {
        let message = try run(
            "Tests/Release/0.1.0/commit-message",
            #"{"type": "fix", "scope": "io", "summary": "s", "breaking": true, "upgrade": "u"}"#)
        #expect(message.output == "fix(io)!: s\n\nBREAKING CHANGE: u\n")
    }
}
