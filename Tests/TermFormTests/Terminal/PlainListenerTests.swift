import Foundation
import TestSupport
import Testing

/// What someone hears in plain mode is what is submitted.
struct PlainListenerTests {
    private let scratch: Scratch

    init() throws {
        scratch = try Scratch()
    }

    private func start(_ arguments: [String]) throws -> PseudoTerminal {
        let terminal = try PseudoTerminal(
            ["env", "-C", scratch.path, Program.termform] + arguments + ["--plain"])
        try terminal.wait { _ in terminal.transcript.hasSuffix("): ") }
        return terminal
    }

    private func start(fields: String) throws -> PseudoTerminal {
        try start(["run", scratch.write("form", #"{"fields": [\#(fields)]}"#)])
    }

    @Test(arguments: [["2", "4", "8"], ["0", "1", "2"], ["2 GB", "4 GB", "8 GB"]])
    func aListWhoseNamesCouldBeNumbersHasNone(options: [String]) throws {
        let list = try start(["choose", "--label", "Size"] + options)
        let lines = ["Size. 3 options, not numbered."] + options + ["Size (name, "]
        #expect(list.transcript.hasPrefix(lines.joined(separator: "\r\n")))
        try list.send("3\r", until: "'3' is not an option; type a name. Asking again.")
        #expect(try list.finish(with: options[1] + "\r") == options[1] + "\n")
    }

    @Test(arguments: ["2", "1.4"]) func aSlipIsAskedAgainAndAChoiceIsSpokenBack(answer: String) throws {
        let list = try start(["choose", "v1.0.9", "v1.1.4", "v2.0.0"])
        try list.send("4\r", until: "Not accepted. Answer: '4' is not an option; the numbers go from 1 to 3.")
        #expect(try list.finish(with: answer + "\r") == "v1.1.4\n")
        #expect(list.transcript.contains("\nChosen: v1.1.4\r\n"))
    }

    @Test func aVeryLongListIsNotNumbered() throws {
        let list = try start(["choose"] + (1...10_001).map { "h\($0)." })
        #expect(list.transcript.hasPrefix("10001 options, not numbered."))
        #expect(try list.finish(with: "9876\r") == "h9876.\n")
    }

    @Test func anAnswerThatChangesAfterItWasGivenIsAskedAgain() throws {
        let form = try start(
            fields: #"""
                {"name": "env"},
                {"name": "host", "default": {"command": ["sh", "-c", "echo db.$FORM_env"], "uses": ["env"]}}
                """#)
        try form.send("test\r", until: "host (default db.test): ")
        try form.send(
            "\rn\renv\rprod\ry\r",
            until: "host has changed, and is now db.prod. Asking again.\r\nhost (default db.prod): ")
        #expect(try form.finish(with: "\ry\r") == #"{"env":"prod","host":"db.prod"}"# + "\n")
    }

    @Test(arguments: [
        ("\necho RAN\n.\n", "\necho RAN\n"), (".\n", "l1\nl2\n"), ("\n.\n", "l1\nl2\n"), ("\"\"\n.\n", "\n"),
        ("\"\"\nx\n.\n", "\"\"\nx\n"),
    ])
    func aTextEndsOnlyAtAFullStop(keys: String, output: String) throws {
        let area = try start(["input", "--type", "textarea", "--default", "l1\nl2"])
        #expect(area.transcript.hasPrefix("End with a line of just a full stop. A full stop alone keeps"))
        #expect(area.transcript.hasSuffix("(default 2 lines, l1 l2): "))
        #expect(try area.finish(with: keys) == output)
    }

    @Test(arguments: [
        (#""type": "email", "required": true"#, "v (email address, required): "),
        (#""type": "ip""#, "v (IP address, optional): "),
        (#""type": "url", "default": "https://a.b""#, "v (URL, default https://a.b): "),
        (#""type": "integer", "minimum": 1, "maximum": 9"#, "v (whole number, from 1, up to 9, optional): "),
        (#""type": "switch", "default": true"#, "v (y or n, default yes): "),
        (#""help": "Any name""#, "v. Any name.\r\nv (optional): "),
    ])
    func aPromptSaysWhatItTakes(keys: String, words: String) throws {
        #expect(try start(fields: #"{"name": "v", \#(keys)}"#).transcript == words)
    }

    @Test func rowsAndPagesAreNumberedAndAnEmptyAnswerIsSaidToBe() throws {
        let file = #"""
            {"pages": [
              {"title": "Keys", "fields": [{"name": "pw", "type": "password"}]},
              {"title": "People", "fields": [
                {"name": "users", "type": "group", "repeat": true, "minItems": 2, "fields": [{"name": "id"}]}]}]}
            """#
        let form = try start(["run", scratch.write("form", file)])
        try form.send("\ra\r", until: "id, row 2 of users (optional): ")
        #expect(form.transcript.contains("Page 2 of 2. People.\r\nusers\r\n"))
        try form.send("b\r", until: "Add a row to users? (y or n, default no): ")
        try form.send("\rn\r", until: "1. pw: empty\r\n2. id, row 1 of users: a\r\n3. id, row 2 of users: b")
    }

    @Test func whatAProgramWritesOverAnAnswerIsHeard() throws {
        let form = try PseudoTerminal(["\(Program.folder)/Fixture", "rewritten"])
        try form.wait(for: "Name")
        try form.send("ada\r", until: "Taken as: ADA\r\nTeam")
        try form.send("red\r", until: "Name has changed, and is now RED. Asking again.")
        #expect(try form.finish(with: "\r\r") == "RED\n")
    }

    @Test func aSlowCheckIsAnnounced() throws {
        let form = try start(
            fields: #"{"name": "v", "check": {"command": ["sleep", "99"], "timeout": 99000}}"#)
        try form.send("a\r", until: "Checking v.")
    }
}

extension PseudoTerminal {
    /// Types something, and waits for some words to be said after that.
    fileprivate func send(_ keys: String, until words: String) throws {
        let start = bytes.count
        try type(keys)
        try wait { _ in bytes[start...].firstRange(of: Array(words.utf8)) != nil }
    }

    /// Types the last keys, and returns the result.
    fileprivate func finish(with keys: String) throws -> String {
        try type(keys)
        #expect(try waitForExit() == 0)
        return output
    }
}
