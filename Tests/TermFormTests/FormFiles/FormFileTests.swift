import Foundation
import TestSupport
import Testing

extension Scratch {
    /// Runs a form, given as the text of its fields, on some answers.
    func run(_ fields: String, answers: String = "{}", format: String = "json") throws -> Run {
        try termform(
            "run", try write("form.json", "{\"fields\": [\(fields)]}"), "--answers", "-", "--format", format,
            input: answers)
    }
}

struct FormFileTests {
    let scratch: Scratch

    init() throws {
        scratch = try Scratch()
    }

    @Test(arguments: [
        (
            #"{"name": "a"}, {"name": "b", "minlenght": 1}"#,
            "form.json: fields[1]: unknown key 'minlenght'; did you mean 'minLength'?"
        ),
        (#"{"name": "a", "type": "pasword"}"#, "did you mean 'password'?"),
        (#"{"name": "a", "minimum": 1}"#, "does not go with type text"),
        (#"{"name": "a"}, {"name": "a"}"#, "already that of fields[0]"),
        (#"{"name": "a", "pattern": "(x"}"#, "fields[0].pattern: bad pattern"),
        (#"{"name": "port"}, {"name": "b", "when": {"prot": 1}}"#, "did you mean 'port'?"),
        (#"{"name": "a", "equals": "b"}"#, "no field 'b'"),
        (#"{"name": "a", "when": {"b": 1}}, {"name": "b", "when": {"a": 1}}"#, "a → b → a"),
        (#"{"label": "a"}"#, "'name' is missing"),
        (
            #"{"name": "a", "type": "select", "options": ["one"], "default": "two"}"#,
            "fields[0].default: 'two' is not an option"
        ),
        (#"{"name": "a", "type": "integer", "default": "x"}"#, "default: must be a number"),
        (#"{"name": "a", "name": "b"}"#, "form.json:1:27: 'name' is given twice"),
        ("\n{\"name\": \"a\" \"x\": 1}", "form.json:2:14: expected ','"),
        (#"{“name”: 1}"#, "curly quote"), (#"]} {"#, "text after the end"), (#"{"name": "a\u0000"}"#, "NUL"),
    ])
    func aMistakeIsReportedWithItsPlaceAndMend(fields: String, words: String) throws {
        let run = try scratch.run(fields)
        #expect(run.status == 2 && run.output == "")
        #expect(run.errors.contains(words))
    }

    @Test func filesAsPeopleSaveThemWork() throws {
        let form =
            "\u{feff}// ':{\r\n{\"fields\": [ /* 7 \" */\r\n{\"name\": \"größe\", \"type\": \"integer\", \"maximum\": \"99\"},\r\n"
            + #"{"name": "on", "type": "switch", "required": "true"}, {"name": "zip"}, {"name": "n", "type": "number", "default": 2},"#
            + #"{"name": "role", "type": "select", "options": ["Reader", "作者"]}, {"name": "no", "type": "select", "options": [1]},],}"#
        try "{\"größe\": \"42\", \"on\": \"Yes\", \"zip\": 007, \"n\": null, \"role\": \"READER\"}".write(
            toFile: scratch["answers"], atomically: false, encoding: .utf16)
        let run = try termform("run", try scratch.write("form.json", form), "--answers", scratch["answers"])
        #expect(run.output == #"{"größe":42,"on":true,"zip":"007","n":2,"role":"Reader","no":null}"# + "\n")
    }

    @Test(arguments: [
        ("number", "0.1000000000000000000001", true), ("number", "123456789012345678901234567890", true),
        ("number", "1.50", true),
        ("number", "1e999", false), ("number", "\"1,5\"", false), ("number", "NaN", false),
        ("integer", "-9223372036854775808", true),
        ("integer", "9223372036854775808", false), ("integer", "-9223372036854775809", false),
        ("integer", "1.5", false), ("slider", "101", false),
    ])
    func aNumberComesOutAsItWentInOrIsRefused(type: String, number: String, passes: Bool) throws {
        let run = try scratch.run(#"{"name": "n", "type": "\#(type)"}"#, answers: #"{"n": \#(number)}"#)
        #expect(run.status == (passes ? 0 : 3))
        #expect(run.output == (passes ? "{\"n\":\(number)}\n" : ""))
    }

    @Test func answersListEveryFaultAndNoPassword() throws {
        let fields =
            #"{"name": "user", "required": true}, {"name": "mail", "type": "email"}, {"name": "skipped", "minLength": 3},"#
            + #"{"name": "pw", "type": "password", "minLength": 9}, {"name": "again", "type": "password", "equals": "pw"},"#
            + #"{"name": "slow", "pattern": "([a-z]+)*\\d"}, {"name": "code", "pattern": "a|ab", "message": "no good"}"#
        let slow = String(repeating: "a", count: 40)
        let run = try scratch.run(
            fields, answers: #"{"usr": 1, "mail": "x", "pw": "hunter2", "slow": "\#(slow)", "code": "abc"}"#)
        let faults = [
            "usr: the form has no such field; did you mean 'user'?", "user: required",
            "mail: must be an email address", "pw: at least 9 characters",
            "again: does not match pw", "slow: the pattern takes too long on this value", "code: no good",
        ]
        #expect(run.status == 3)
        #expect(run.errors == faults.map { "standard input: \($0)\n" }.joined())
    }

    @Test func commentsHideNothingButThemselves() throws {
        let fields =
            #"/** a **/ {"name": "a", "default": "/* 1 */"}, /* b */ {"name": "b", "type": "integer"}"#
        #expect(
            try scratch.run(fields, answers: #"{/* **/ "b": 2 /* } */} // end"#).output
                == #"{"a":"/* 1 */","b":2}"# + "\n")
        #expect(try scratch.run(fields, answers: "{} /* open").errors.contains("no closing */"))
    }

    @Test func aLineBreakOrAValueThatMakesAPatternScanOnAndOnIsRefused() throws {
        let fields =
            #"{"name": "a"}, {"name": "b", "pattern": "(?:[a-z](?![a-z]*9))*"}, {"name": "c", "pattern": "[a-z]*"}"#
        let long = String(repeating: "a", count: 100_000)
        let errors = try scratch.run(
            fields, answers: #"{"a": "x\nroot:x", "b": "\#(long)", "c": "\#(long)"}"#
        ).errors
        #expect(
            errors
                == "standard input: a: must be one line\nstandard input: b: the pattern takes too long on this value\n"
        )
    }

    @Test func aFieldBehindAHiddenOneIsHiddenToo() throws {
        let chain = (1..<5000).map {
            #"{"name": "f\#($0)", "type": "switch", "default": true, "when": {"f\#($0 - 1)": "yes"}}"#
        }
        let fields = ([#"{"name": "f0", "type": "switch", "default": true}"#] + chain).joined(separator: ",")
        #expect(
            try scratch.run(fields, answers: #"{"f0": false, "f1": "junk"}"#).output == "{\"f0\":false}\n")
        #expect(try scratch.run(fields + #", {"name": "x"}"#).errors.contains("limit of 5,000 fields"))
    }

    @Test func envOutputIsSafeToEval() throws {
        let fields =
            #"{"name": "v"}, {"name": "m", "type": "multiselect", "options": ["a b", "c"]}, {"name": "n", "type": "integer"}"#
        let lines = try scratch.run(
            fields, answers: #"{"v": "'\u0301; $(echo x) `id` \\ \"\t'", "m": ["C", "a b"]}"#, format: "env"
        ).output
        let echoed = try Run(["sh", "-c", #"eval "$(cat)"; printf '%s|%s|%s' "$v" "$m" "$n""#], input: lines)
        #expect(echoed.output == "'\u{301}; $(echo x) `id` \\ \"\t'|a b\nc|")
        #expect(
            try scratch.run(#"{"name": "a-b"}"#, format: "env").errors.contains("cannot be a shell variable"))
    }

    @Test func envOutputHasNoBackslashForSystemdToMisread() throws {
        let run = try scratch.run(#"{"name": "v", "default": "Bob's"}"#, format: "env")
        #expect(run.output == #"v='Bob'"'"'s'"# + "\n")
    }

    @Test func everyNameThatBashWouldNotSimplyAssignIsRefused() throws {
        let script = """
            for name in $(compgen -v) FUNCNAME; do
                [ "$(eval "$name='x[1]'"; printf %s "${!name}")" = 'x[1]' ] || echo "$name"
            done
            """
        let names = try Run(["bash", "-c", script]).output.split(separator: "\n")
        try #require(names.contains("RANDOM"))
        for name in names + ["PS4", "PROMPT_COMMAND", "BASH_ENV"] {
            let run = try scratch.run(#"{"name": "\#(name)"}"#, format: "env")
            #expect(run.errors.contains("'\(name)' cannot be a shell variable"))
        }
        #expect(try scratch.run(#"{"name": "RANDOM", "output": false}"#, format: "env").status == 0)
    }

    @Test(arguments: [
        (#""pattern": "\\w+""#, "José", #"must match the expected pattern (\w+)"#),
        (#""pattern": "(*UCP)\\w+""#, "José", nil),
        (#""type": "email""#, "a@\(String(repeating: "b", count: 63)).org", nil),
        (#""type": "email""#, "a@\(String(repeating: "b", count: 64)).org", "must be an email address"),
        (#""type": "email""#, "a@b.\(String(repeating: "c", count: 64))", "must be an email address"),
        (#""type": "integer", "message": "a port, please""#, "http", "a port, please"),
        (#""type": "integer""#, "http", "must be a number"),
    ])
    func aRuleHasItsWords(keys: String, answer: String, fault: String?) throws {
        let run = try scratch.run(#"{"name": "v", \#(keys)}"#, answers: #"{"v": "\#(answer)"}"#)
        #expect(run.errors == fault.map { "standard input: v: \($0)\n" } ?? "")
    }

    @Test func limitsAreNamed() throws {
        let options = (0...100_000).map { "\($0)" }.joined(separator: ",")
        #expect(
            try scratch.run(#"{"name": "a", "type": "select", "options": [\#(options)]}"#).errors.contains(
                "100,000 options"))
        #expect(
            try scratch.run(
                #"{"name": "a"}"#, answers: #"{"a": "\#(String(repeating: "x", count: 1 << 20 + 1))"}"#
            ).errors.contains("1 MiB"))
        #expect(try termform("run", "/dev/zero").errors.contains("4 MiB"))
    }

    @Test func onATerminalLabelsStayTextAndPasswordsAreMasked() throws {
        let path = try scratch.write(
            "f", #"{"fields": [{"name": "pw", "type": "password", "label": "a\u001b]0;x\u0007b"}]}"#)
        let form = try PseudoTerminal([Program.termform, "run", path], capturesOutput: false)
        try form.wait(for: "a�]0;x�b")
        try form.type("hunter2\r\r")
        #expect(try form.waitForExit() == 0)
        #expect(form.screen.contains(#"{"pw":"********"}"#) && !form.transcript.contains("hunter2"))
    }

    @Test(arguments: [
        ("https://a.b:65535/x?y=%20#z", true), ("http://[::1]:80", true), ("https://bücher.de/ü", true),
        ("https://a.b:", true), ("http://[fe80::1%25eth0]/", true), ("file:///etc", true),
        ("https://a.b:65536", false), ("https://a.b:99999999999999999999999", false), ("http://[x]/", false),
        (#"https://a.b\@c.d"#, false), ("https://a.b/\u{1b}x", false), ("https://a%2eb/", false),
        ("https://a%b/", false),
    ])
    func aURLMustMeanOneThingToEveryReader(text: String, isTaken: Bool) throws {
        #expect(try termform("input", "--type", "url", "--answer", text).status == (isTaken ? 0 : 3))
    }
}
