import Foundation
import TestSupport
import Testing

/// A marked password goes into every host, and no part of it comes out anywhere but in the result.
struct SecretTests {
    /// Nothing else uses these letters, so one of them anywhere is a leak.
    private static let marks = Array("ЖЩЮЯФЦ")

    private let scratch: Scratch
    private let server: LoopbackServer

    init() throws {
        scratch = try Scratch()
        server = try LoopbackServer { .reply($0.line.contains("taken") ? 409 : 204, "") }
        // The check quotes a part of the password on both streams, and notes every process's arguments.
        try scratch.write(
            "check",
            #"""
            cat /proc/$$/cmdline /proc/$$/environ /proc/$PPID/cmdline >>arguments
            value=$(cat)
            case $value in *!) echo "bad ${value%?}"; echo "bad ${value#??}" >&2; exit 1 ;; esac
            """#)
        try scratch.write(
            "form",
            #"""
            {"pages": [
              {"fields": [{"name": "user", "minLength": 3, "check": {"url": "\#(server.address)/{value}", "debounce": 0}}]},
              {"fields": [{"name": "pw", "type": "password", "minLength": 6, "check": {"command": ["sh", "check"], "debounce": 0}},
                          {"name": "again", "type": "password", "equals": "pw", "output": false}]}]}
            """#)
    }

    @Test(arguments: ["", "--inline", "--plain", "--record=tape"], 0..<4) func onATerminal(
        host: String, seed: Int
    ) throws {
        var random = SeededRandom(seed: seed)
        let password = password(using: &random)
        let isPlain = host == "--plain"
        let form = try PseudoTerminal(
            ["env", "-C", scratch.path, Program.termform, "run", "form"] + (host.isEmpty ? [] : [host]))
        func send(_ keys: String, until words: String) throws {
            let start = form.bytes.count
            try form.type(keys)
            try form.wait { screen in
                (isPlain ? String(decoding: form.bytes[start...], as: UTF8.self) : screen).contains(words)
            }
        }
        try form.wait(for: "user")

        // The password is typed early, before a refusal of the name can have been seen.
        let (next, early) = (isPlain ? "\r" : "\r\r", "\(password)\r\(password)\r")
        let name = isPlain ? random.pick(["ab", "taken"]) : "ab"
        try send(name + next + early, until: name == "ab" ? "user: at least" : "user: is not accepted")
        try send("\u{15}ada" + next, until: "pw")
        let slip = random.pick([
            (String(password.prefix(3)), "at least 6"), (password + "!", "is not accepted"),
        ])
        try send(slip.0 + (isPlain ? "\r" : ""), until: slip.1)
        let entry = random.pick([password, "\u{1b}[200~\(password)\u{1b}[201~", password + "Ж\u{7f}"])
        try form.type("\u{15}\(entry)\r\(password)\r\r")

        #expect(try form.waitForExit() == 0)
        #expect(form.output == #"{"user":"ada","pw":"\#(password)"}"# + "\n")
        try expectNoLeak(in: form.transcript, (try? scratch.read("tape")) ?? "")
    }

    @Test(arguments: ["", "--watch"], 0..<2) func inAReplay(option: String, seed: Int) throws {
        var random = SeededRandom(seed: seed)
        let password = password(using: &random) + "!"
        try scratch.write(
            "tape",
            """
            Set TypingSpeed 1ms Type "ada" Enter 2 \(random.pick(["TypeSecret PW", "Type '\(password)'"])) Ctrl+R
            Sleep 100ms Screenshot a.txt Screenshot a.svg Expect "\(password)"
            """)
        let command = ["env", "-C", scratch.path, Program.termform, "run", "form", "--replay", "tape"]
        let form = try PseudoTerminal(
            command + (option.isEmpty ? [] : [option]), environment: ["PW": password], capturesOutput: false)
        #expect(try form.waitForExit() == 3)
        // The environment was the caller's own choice.
        try scratch.write("arguments", "")
        try expectNoLeak(in: form.transcript, scratch.read("a.txt"), scratch.read("a.svg"))
    }

    @Test(arguments: [#""%@!""#, #""%@\n""#, #"["%@"]"#, "%@", #""%@\x""#, #""%@": 1"#])
    func inAnswers(spelling: String) throws {
        var random = SeededRandom(seed: 0)
        let answer = spelling.replacing("%@", with: password(using: &random))
        let run = try termform(
            "run", scratch["form"], "--answers", "-", input: #"{"user": "ada", "pw": \#(answer)}"#)
        #expect(run.status != 0)
        try expectNoLeak(in: run.errors, run.output)
    }

    private func password(using random: inout SeededRandom) -> String {
        String((0..<random.number(8...12)).map { _ in random.pick(Self.marks) })
    }

    private func expectNoLeak(in places: String...) throws {
        let urls = server.requests.value.map { $0.line.removingPercentEncoding ?? $0.line }
        for place in places + urls + [(try? scratch.read("arguments")) ?? ""] {
            #expect(!place.contains(where: Self.marks.contains), "\(place)")
        }
    }
}
