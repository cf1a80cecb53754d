import TestSupport
import Testing

struct NestingTests {
    private let scratch: Scratch

    init() throws {
        scratch = try Scratch()
    }

    private static func rows(_ fields: String, keys: String = "") -> String {
        #"{"name": "users", "type": "group", "repeat": true, \#(keys) "fields": [\#(fields)]}"#
    }

    private static func nested(_ depth: Int) -> String {
        (0..<depth).reduce(#"{"name": "a"}"#) { inner, _ in
            #"{"name": "g", "type": "group", "fields": [\#(inner)]}"#
        }
    }

    @Test func eachRowHasItsOwnScopeInsideTheForms() throws {
        let row = """
            {"name": "name"}, {"name": "admin", "type": "switch"}, {"name": "why", "when": {"admin": true}},
            {"type": "note", "label": "Careful", "when": {"admin": true}},
            {"name": "mail", "default": {"command": ["sh", "-c", "echo $FORM_name@$FORM_site"], "uses": ["name", "site"]}}
            """
        let run = try scratch.run(
            #"{"name": "name"}, \#(Self.rows(row)), {"name": "site", "default": "x.org"}"#,
            answers:
                #"{"name": "top", "users": [{"name": "a", "admin": true}, {"name": "b", "mail": "own"}]}"#)
        let users =
            #"{"name":"a","admin":true,"why":"","mail":"a@x.org"},{"name":"b","admin":false,"mail":"own"}"#
        #expect(run.output == #"{"name":"top","users":[\#(users)],"site":"x.org"}"# + "\n")
    }

    @Test func faultsNameTheirRow() throws {
        let row =
            #"{"name": "name", "check": {"command": ["grep", "-q", "a"]}}, {"name": "dns", "type": "ip", "repeat": true}"#
        let run = try scratch.run(
            Self.rows(row), answers: #"{"users": [{"name": "a", "dns": ["::1", "x"]}, {"name": "b"}]}"#)
        let faults = ["users[0].dns[1]: must be an IPv4 or IPv6 address", "users[1].name: is not accepted"]
        #expect(run.errors == faults.map { "standard input: \($0)\n" }.joined())
    }

    @Test(arguments: [
        (
            rows(#"{"name": "a", "when": {"b": 1}}, {"name": "b", "when": {"a": 1}}"#),
            "fields[0].fields[0]: 'when' goes round"
        ),
        (rows(#"{"name": "a", "default": {"command": ["x"], "uses": ["a"]}}"#), "'uses' goes round"),
        (rows(#"{"name": "a", "pattern": "("}"#), "fields[0].fields[0].pattern: bad pattern"),
        (
            rows(#"{"name": "a"}"#) + #", {"name": "b", "equals": "a"}"#,
            "out of reach, at fields[0].fields[0]"
        ),
        (rows(#"{"name": "a"}"#) + #", {"name": "b", "when": {"users": 1}}"#, "is a group or a repeat"),
        (rows(#"{"name": "a", "env": "A"}"#), "cannot answer many rows"),
        (rows(#"{"name": "a"}, {"name": "b"}"#, keys: #""minItems": 2501,"#), "limit of 5,000 fields"),
        (rows(#"{"name": "a"}"#, keys: #""default": [{"b": 1}],"#), "fields[0].default: users[0].b"),
        (#"{"name": "g", "fields": []}"#, #"give it "type": "group""#),
        (nested(17), "limit of 16 levels"),
        (
            #"{"name": "n", "type": "number"}, {"name": "a", "when": {"n": 1.5}}, {"name": "a", "when": {"n": [2, 1.50]}}"#,
            "already that of fields[1]"
        ),
        (#"{"name": "d", "type": "date", "minimum": "tomorrow", "maximum": "today"}"#, "nothing could pass"),
    ])
    func aMistakeIsRefusedEvenWhereThereIsNoRowYet(fields: String, words: String) throws {
        let run = try scratch.run(fields)
        #expect(run.status == 2)
        #expect(run.errors.contains(words))
    }

    @Test func groupsNestToTheLimit() throws {
        #expect(try scratch.run(Self.nested(16)).status == 0)
    }

    @Test(arguments: [(true, "443"), (false, #""443""#)])
    func fieldsThatAreNeverShownTogetherShareAName(isOn: Bool, port: String) throws {
        let fields = """
            {"name": "on", "type": "switch"}, {"name": "port", "type": "integer", "when": {"on": true}},
            {"name": "port", "when": {"on": "no"}}
            """
        let run = try scratch.run(fields, answers: #"{"on": \#(isOn), "port": 443}"#)
        #expect(run.output == #"{"on":\#(isOn),"port":\#(port)}"# + "\n")
        #expect(run.errors == "")
    }

    @Test(arguments: [(0, 3), (1, 0), (2500, 0), (2501, 3), (200_000, 3)])
    func rowsCountTowardsTheLimits(count: Int, status: Int32) throws {
        let rows = Array(repeating: "{}", count: count).joined(separator: ",")
        let fields = Self.rows(#"{"name": "a"}, {"name": "b"}"#, keys: #""minItems": 1,"#)
        #expect(try scratch.run(fields, answers: #"{"users": [\#(rows)]}"#).status == status)
    }

    @Test func answeredRowsKeepNothingOfTheRowsThatTheyReplace() throws {
        let fields = Self.rows(
            #"{"name": "name"}, {"name": "admin", "type": "switch"}"#,
            keys: #""minItems": 1, "default": [{"name": "root", "admin": true}],"#)
        #expect(try scratch.run(fields).output == #"{"users":[{"name":"root","admin":true}]}"# + "\n")
        let run = try scratch.run(fields, answers: #"{"users": [{"name": "bob"}]}"#)
        #expect(run.output == #"{"users":[{"name":"bob","admin":false}]}"# + "\n")
    }

    @Test func variablesJoinNestedNames() throws {
        let fields = Self.rows(#"{"name": "m", "type": "multiselect", "options": ["a", "b"]}, {"name": "v"}"#)
        let answers = #"{"users": [{"m": ["a", "b"], "v": "$x #"}, {"v": "'\"$\\"}]}"#
        let dotenv = #"""
            users_0_m="a\nb"
            users_0_v='$x #'
            users_1_m=''
            users_1_v="'\"\$\\"

            """#
        #expect(try scratch.run(fields, answers: answers, format: "dotenv").output == dotenv)
        #expect(
            try scratch.run(fields, answers: answers, format: "env").output.hasPrefix("users_0_m='a\nb'\n"))
    }

    @Test(arguments: ["env", "dotenv"], [("users_1_a", 2), ("users_2_a", 0), ("users_01_a", 0), ("g_a", 2)])
    func namesThatCouldCollideAreRefused(format: String, other: (name: String, status: Int32)) throws {
        let rows = Self.rows(#"{"name": "a"}"#, keys: #""maxItems": 2,"#)
        let fields = #"{"name": "\#(other.name)"}, \#(rows), \#(Self.nested(1))"#
        #expect(try scratch.run(fields, format: format).status == other.status)
    }

    @Test(arguments: [
        (["ip"], "10.0.0.256", false), (["ip"], "10.0.0.1/8", false),
        (["ip", "--prefix"], "10.0.0.1", false),
        (["ip", "--prefix"], "10.0.0.1/33", false), (["ip", "--prefix"], "fe80::1/128", true),
        (["url"], "https://münchen.example/ö?a=1", true), (["url"], "file:///etc", true),
        (["url"], "https://", false),
        (["url"], "example.org", false), (["url"], "http://a/b c", false), (["textarea"], "a\n\nb", true),
        (["path", "--exists", "directory"], "/usr", true), (["path", "--exists", "file"], "/usr", false),
        (["date", "--minimum", "2027-03-04"], "2027-03-04", true),
        (["date", "--minimum", "today"], "2001-01-01", false),
    ])
    func oneQuestionTakesEachType(flags: [String], answer: String, passes: Bool) throws {
        let run = try Run([Program.termform, "input", "--answer", answer, "--type"] + flags)
        #expect(run.status == (passes ? 0 : 3))
        #expect(run.output == (passes ? answer + "\n" : ""))
    }

    @Test func conditionsOnNumbersExcludeEachOtherToTheLastDigit() throws {
        let fields =
            [#"{"name": "n", "type": "integer"}"#]
            + [9_007_199_254_740_992, 9_007_199_254_740_993].map {
                #"{"name": "a", "default": "\#($0 % 10)", "when": {"n": \#($0)}}"#
            }
        let run = try scratch.run(fields.joined(separator: ","), answers: #"{"n": 9007199254740993}"#)
        #expect(run.output == #"{"n":9007199254740993,"a":"3"}"# + "\n")
    }
}
