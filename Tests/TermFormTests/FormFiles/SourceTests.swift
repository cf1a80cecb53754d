import Foundation
import TestSupport
import Testing

/// Options from commands and URLs, and `uses`.
struct SourceTests {
    private static let region =
        #"{"name": "region", "type": "select", "required": true, "options": [{"value": "n", "label": "North"}, "s"]}"#
    private static let city =
        #"{"name": "city", "type": "select", "options": {"uses": ["region"], "columns": true, "command": ["sh", "-c", "printf '%s1\\tFirst\\tBig\\r\\n\\n%s2\\n' $FORM_region $FORM_region"]}}"#

    let scratch: Scratch

    init() throws {
        scratch = try Scratch()
    }

    private func source(_ keys: String) -> String {
        #"{"name": "v", "type": "select", "options": {\#(keys)}}"#
    }

    @Test(arguments: [("first", #"{"region":"n","city":"n1"}"#), ("s2", "city: 's2' is not an option")])
    func answersWaitForOptionsAndMayGiveLabels(answer: String, expected: String) throws {
        let run = try scratch.run(
            "\(Self.region), \(Self.city)", answers: #"{"city": "\#(answer)", "region": "north"}"#)
        #expect((run.output + run.errors).contains(expected))
    }

    @Test func aWhenOnALiveListReadsAsAnAnswerDoes() throws {
        let extra = #"{"name": "x", "required": true, "when": {"city": "FIRST"}}"#
        let run = try scratch.run(
            "\(Self.region), \(Self.city), \(extra)", answers: #"{"region": "n", "city": "n1"}"#)
        #expect(run.errors.contains("x: required"))
    }

    @Test(arguments: ["mian", "prod"]) func aPasswordTypedPastAListThatRefusesIsDropped(slip: String) throws {
        let list =
            #"{"name": "v", "type": "select", "options": ["main", {"value": "prod", "disabled": true}]}"#
        let form = try scratch.write("form", #"{"fields": [\#(list), {"name": "pw", "type": "password"}]}"#)
        let terminal = try PseudoTerminal([Program.termform, "run", form])
        try terminal.wait(for: "main")
        try terminal.type(slip + "\rЖЖЖ\r")
        try terminal.wait(for: "'\(slip)'")
        #expect(!terminal.transcript.contains("Ж"))
    }

    @Test func aReplayTheFullScreenAndPlainModeWaitForOptionsToo() throws {
        let form = try scratch.write("form", #"{"fields": [\#(Self.region), \#(Self.city)]}"#)
        let expected = #"{"region":"s","city":"s2"}"# + "\n"
        let tape = try scratch.write("tape", #"Type "s" Enter Expect "Big" Type "2" Enter 2"#)
        #expect(try termform("run", form, "--replay", tape).output == expected)
        for (options, keys) in [([], "s\r2\r\r"), (["--plain"], "2\r2\r\r")] {
            let terminal = try PseudoTerminal([Program.termform, "run", form] + options)
            try terminal.wait(for: "North")
            try terminal.type(keys)
            #expect(try terminal.waitForExit() == 0)
            #expect(terminal.output == expected)
        }
    }

    @Test(arguments: [
        (#""command": ["sh", "-c", "echo a; echo broken >&2; exit 3"]"#, "no options: broken"),
        (#""command": ["sleep", "99"], "timeout": 50"#, "longer than 50 ms"),
        (#""command": ["seq", "100001"]"#, "limit of 100,000 options"),
        (#""command": ["head", "-c", "17000000", "/dev/zero"]"#, "limit of 16 MiB"),
        (#""command": ["printf", "\\377"]"#, "not UTF-8"),
        (#""command": ["true"], "uses": ["v"]"#, "'uses' goes round in a circle: v → v"),
    ])
    func aSourceThatFailsSaysWhy(keys: String, words: String) throws {
        let run = try scratch.run(source(keys))
        #expect(run.errors.contains(words))
        #expect(run.output == "")
    }

    @Test(arguments: [("", "/"), (#", "in": "form""#, nil)] as [(String, String?)])
    func aProgramIsBesideTheFormAndRunsInTheCallersFolder(keys: String, folder: String?) throws {
        chmod(try scratch.write("where", "#!/bin/sh\npwd -P"), 0o700)
        let form = try scratch.write("form", #"{"fields": [\#(source(#""command": ["./where"]\#(keys)"#))]}"#)
        let run = try Run(
            ["env", "-C", "/", Program.termform, "run", form, "--answers", "-"],
            input: #"{"v": "\#(folder ?? scratch.path)"}"#)
        #expect(run.errors == "")
    }

    @Test func aURLGivesOptionsAndAChecksUsesAreSentOnce() throws {
        let server = try LoopbackServer { _ in .reply(200, #"["a", {"value": "b", "label": "Bee"}, "a"]"#) }
        let list = #""options": {"url": "\#(server.address)/{q}", "uses": ["q"]}"#
        let check = #""check": {"url": "\#(server.address)/{q}/{value}", "uses": ["q"]}"#
        let fields = #"{"name": "q"}, {"name": "v", "type": "select", \#(list), \#(check)}"#
        #expect(
            try scratch.run(fields, answers: #"{"q": "{value}", "v": "bee"}"#).output.contains(#""v":"b""#))
        #expect(server.requests.value.map(\.line) == ["GET /%7Bvalue%7D", "GET /%7Bvalue%7D/b"])
        let secret = fields.replacing(#""q"}"#, with: #""q", "type": "password"}"#)
        #expect(try scratch.run(secret).errors.contains("never put in a URL"))
    }

    @Test func aDefaultComesFromAURLOrFromLines() throws {
        let server = try LoopbackServer { _ in .reply(200, "5432") }
        let fields = """
            {"name": "port", "type": "integer", "default": {"url": "\(server.address)/port"}},
            {"name": "m", "type": "multiselect", "options": ["a", "b", "c"], "default": {"command": ["printf", "c\\na"]}}
            """
        #expect(try scratch.run(fields).output == #"{"port":5432,"m":["a","c"]}"# + "\n")
    }

    @Test func theErrorsOfAPasswordsSourceAreNotShown() throws {
        let source = #"{"command": ["sh", "-c", "echo hunter2 >&2; exit 1"]}"#
        let run = try scratch.run(#"{"name": "pw", "type": "password", "default": \#(source)}"#)
        #expect(run.status == 3)
        #expect(!run.errors.contains("hunter2"))
    }

    @Test(arguments: [#"["main", "topic"]"#, #"{"command": ["printf", "main\ntopic"]}"#])
    func tabCompletesASuggestion(suggestions: String) throws {
        let form = try scratch.write("form", #"{"fields": [{"name": "v", "suggestions": \#(suggestions)}]}"#)
        let terminal = try PseudoTerminal([Program.termform, "run", form])
        try terminal.wait(for: "Submit")
        try terminal.type("to\t\u{13}")
        #expect(try terminal.waitForExit() == 0)
        #expect(terminal.output == #"{"v":"topic"}"# + "\n")
    }

    @Test func plainModeNumbersAListAndLetsAnAnswerBeChanged() throws {
        let options = (["300", "Oslo", "Ostend"] + (4...40).map { "town-\($0)" }).map { "\"\($0)\"" }.joined(
            separator: ",")
        let form = try scratch.write(
            "form", #"{"fields": [{"name": "v", "type": "select", "options": [\#(options)]}]}"#)
        let terminal = try PseudoTerminal([Program.termform, "run", form, "--plain"])
        try terminal.wait(for: "20 more: type +")
        for (keys, words) in [
            ("+", "40. town-40"), ("os", "'os' could be:\n2. Oslo\n3. Ostend"), ("tend\rn", "1. v: Ostend"),
            ("1", "default Ostend):"),
        ] {
            try terminal.type(keys + "\r")
            try terminal.wait(for: words)
        }
        try terminal.type("300\r\r")
        #expect(try terminal.waitForExit() == 0)
        #expect(terminal.output == #"{"v":"300"}"# + "\n")
    }

    @Test(arguments: [("n2", 0), ("First", 3)]) func aValueAndItsLabelCannotShowTwoFieldsOfOneName(
        other: String, status: Int32
    ) throws {
        let twins = #"{"name": "x", "when": {"city": "n1"}}, {"name": "x", "when": {"city": "\#(other)"}}"#
        let run = try scratch.run(
            [Self.region, Self.city, twins].joined(separator: ","),
            answers: #"{"region": "n", "city": "n1", "x": "1"}"#)
        #expect(run.status == status)
        #expect(run.output == (status == 0 ? #"{"region":"n","city":"n1","x":"1"}"# + "\n" : ""))
        #expect(run.errors.contains("two fields named 'x'") == (status != 0))
    }

    @Test(arguments: ["options", "default"]) func aSourceMayNotUseAFieldThatItsValueShows(key: String) throws
    {
        let type = key == "options" ? "select" : "text"
        let fields = """
            {"name": "a", "type": "\(type)", "\(key)": {"command": ["echo", "x"], "uses": ["b"]}},
            {"name": "b", "required": true, "when": {"a": "x"}}
            """
        let run = try scratch.run(fields, answers: #"{"a": "x"}"#)
        #expect(run.errors.contains("'when' and 'uses' go round in a circle: a → b → a"))
    }
}
