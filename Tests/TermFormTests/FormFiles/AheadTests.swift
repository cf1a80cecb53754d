import TestSupport
import Testing

/// `--defaults`, `--set` and `env`.
struct AheadTests {
    private static let twins = """
        {"name": "pw", "type": "password", "env": "PW"},
        {"name": "again", "type": "password", "equals": "pw", "output": false}
        """

    private let scratch: Scratch

    init() throws {
        scratch = try Scratch()
    }

    private func command(_ fields: String, _ arguments: [String]) throws -> [String] {
        [Program.termform, "run", try scratch.write("form.json", #"{"fields": [\#(fields)]}"#)] + arguments
    }

    @Test func theStrongestWayWins() throws {
        let fields = ["a", "b", "c", "d", "e"].map { #"{"name": "\#($0)", "default": 5, "env": "V_\#($0)"}"# }
        let defaults = try scratch.write("defaults", #"{"a": 4, "b": 4, "c": 4, "d": 4, "gone": 4}"#)
        let run = try Run(
            command(
                fields.joined(separator: ","), ["--set", "a=1=1", "--answers", "-", "--defaults", defaults]),
            input: #"{"a": 3, "b": 3, "c": 3}"#, environment: ["V_a": "2", "V_b": "2"])
        #expect(run.output == #"{"a":"1=1","b":"2","c":"3","d":"4","e":"5"}"# + "\n")
        #expect(run.errors == "\(defaults): gone: ignored: the form has no such field\n")
    }

    @Test func withNothingLeftToAskNoTerminalIsNeeded() throws {
        let fields = Self.twins + #", {"name": "n", "type": "integer", "repeat": true}"#
        let run = { (settings: [String]) in
            try Run(command(fields, settings.flatMap { ["--set", $0] }), environment: ["PW": "hunter2"])
        }
        #expect(try run(["n[0]=1", "n[1]=2"]).output == #"{"pw":"hunter2","n":[1,2]}"# + "\n")
        #expect(try run([]).errors.contains("no terminal"))
        let refused = try run(["n[0]=x"])
        #expect(refused.status == 3)
        #expect(refused.errors == "--set: n[0]: must be a number\n")
    }

    @Test(arguments: [
        ("pw=hunter2", "password"), ("hunter2", "NAME=VALUE"), ("dnz=1", "did you mean 'dns'?"),
        ("dns=1", "as in dns[0]"), ("dns[9]=1", "set dns[0] first"),
    ])
    func aBadSettingIsRefused(setting: String, words: String) throws {
        let run = try Run(command(Self.twins + #", {"name": "dns", "repeat": true}"#, ["--set", setting]))
        #expect(run.status == 2)
        #expect(run.errors.contains(words))
        #expect(!run.errors.contains("hunter2"))
    }

    @Test(arguments: [
        ("users.0.name", "users[0].name"), ("users.name", "users[0].name"),
        ("users.1.keys.2", "users[1].keys[2]"), ("users[0].keys.0", "users[0].keys[0]"),
    ])
    func aRowThatIsMisspeltIsSpeltRight(path: String, advice: String) throws {
        let row = #"[{"name": "name"}, {"name": "keys", "repeat": true}]"#
        let users = #"{"name": "users", "type": "group", "repeat": true, "fields": \#(row)}"#
        #expect(try Run(command(users, ["--set", "\(path)=x"])).errors.hasSuffix("as in \(advice)\n"))
    }

    @Test func aResultIsGoodAsAnswersAndAsDefaults() throws {
        let fields = Self.twins + #", {"name": "n", "type": "integer", "default": 5}"#
        let result = try scratch.run(fields, answers: #"{"pw": "x", "n": ""}"#).output
        #expect(result == #"{"pw":"x","n":null}"# + "\n")
        let saved = try scratch.write("saved", result)
        #expect(
            try Run(command(fields, ["--defaults", saved, "--answers", "-"]), input: "{}").output == result)
        #expect(try scratch.run(fields, answers: #"{"pw": "x", "again": "y"}"#).status == 3)
    }

    @Test func anAnswerForAHiddenFieldIsNamedAndLeftOut() throws {
        let fields = """
            {"name": "on", "type": "switch"}, {"name": "a", "when": {"on": true}},
            {"name": "g", "type": "group", "when": {"on": true}, "fields": [{"name": "b"}]}
            """
        let run = try Run(command(fields, ["--set", "a=1", "--answers", "-"]), input: #"{"g": {"b": 2}}"#)
        #expect(run.output == #"{"on":false}"# + "\n")
        #expect(
            run.errors
                == "standard input: g: ignored: the field is hidden\n--set: a: ignored: the field is hidden\n"
        )
    }

    @Test func onlyASettingThatIsAtFaultIsAsked() throws {
        let fields = #"{"name": "first"}, {"name": "port", "type": "integer"}"#
        let form = try PseudoTerminal(command(fields, ["--plain", "--set", "first=a", "--set", "port=x"]))
        try form.wait(for: "port: must be a number. Asking again.\nport (whole number, default x):")
        try form.type("80\r\r")
        #expect(try form.waitForExit() == 0)
        #expect(form.output == #"{"first":"a","port":80}"# + "\n")
    }

    @Test func aFaultNamesTheFileThatItsValueCameFrom() throws {
        let fields = #"{"name": "a", "type": "integer"}, {"name": "b", "type": "integer"}"#
        let saved = try scratch.write("saved", #"{"a": "x", "b": "x"}"#)
        let run = try Run(command(fields, ["--defaults", saved, "--answers", "-"]), input: #"{"b": "y"}"#)
        #expect(run.errors == "\(saved): a: must be a number\nstandard input: b: must be a number\n")
    }

    @Test func aFormComesFromStandardInput() throws {
        let form = #"{"fields": [{"name": "a.b"}]}"#
        #expect(try termform("run", "-", "--set", "a.b=1", input: form).output == #"{"a.b":"1"}"# + "\n")
        #expect(try termform("run", "-", "--answers", "-", input: form).errors.contains("only one of"))
    }

    @Test(arguments: [
        (#""type": "select", "options": ["dev", "staging"]"#, "dev", "stagng"),
        (#""type": "switch""#, "yes", "nope"), (#""type": "text""#, "dev", "two\nlines"),
    ])
    func aRefusedAnswerIsNotReplacedByADefaultFromOutside(keys: String, fallback: String, slip: String) throws
    {
        let field = #"{"name": "v", "env": "V", \#(keys), "default": {"command": ["echo", "\#(fallback)"]}}"#
        let answers = #"{"v": "\#(slip.replacing("\n", with: #"\n"#))"}"#
        #expect(try Run(command(field, ["--set", "v=\(slip)"])).status == 3)
        #expect(try Run(command(field, []), environment: ["V": slip]).status == 3)
        #expect(try scratch.run(field, answers: answers).status == 3)
    }

    @Test(arguments: [["v=a", "v=c"], ["v=a,c"]]) func settingsForAMultiselectAddUp(settings: [String]) throws
    {
        let field = #"{"name": "v", "type": "multiselect", "options": ["a", "b", "c"], "default": ["b"]}"#
        let run = try Run(command(field, settings.flatMap { ["--set", $0] }))
        #expect(run.output == #"{"v":["a","c"]}"# + "\n")
    }

    @Test func twinsFollowEachOtherInAnyOrder() throws {
        let fields = """
            {"name": "c", "equals": "b", "output": false}, {"name": "b", "equals": "a", "output": false}, {"name": "a"}
            """
        #expect(try scratch.run(fields, answers: #"{"a": "x"}"#).output == #"{"a":"x"}"# + "\n")
    }

    @Test func rowsThatAnswersReplaceDoNotCountTowardsTheLimit() throws {
        let members = (0..<30).map { #"{"name": "f\#($0)"}"# }.joined(separator: ",")
        let list = #"{"name": "v", "type": "group", "repeat": true, "fields": [\#(members)]}"#
        let rows = { (count: Int) in
            #"{"v": [\#(Array(repeating: #"{"f0": "x"}"#, count: count).joined(separator: ","))]}"#
        }
        let defaults = try scratch.write("defaults", rows(100))
        let run = try Run(command(list, ["--defaults", defaults, "--answers", "-"]), input: rows(100))
        #expect(run.errors == "")
    }
}
