import TestSupport
import Testing

/// The full screen, inline forms, plain mode and `--answers` refuse the same answers, and give the same results.
struct EveryWayInTests {
    private struct Kind {
        let description: String
        let answer: String
        /// The keys that give the answer on the full screen, where they are not its text.
        var keys: String?
        /// Text that every way in must refuse, and the words for it.
        var slip: (text: String, fault: String)?
        /// The keys that end the answer, in plain mode and on the full screen.
        var plainEnding = "\r"
        var ending = "\r"
    }

    private static let kinds = [
        Kind(description: #""minLength": 2"#, answer: "é 日'x", slip: ("é", "at least 2 characters")),
        Kind(description: #""required": true"#, answer: " a ", slip: ("   ", "required")),
        Kind(description: #""pattern": "[a-z]+""#, answer: "  ", slip: ("A", "must match")),
        Kind(description: #""type": "password", "required": true"#, answer: "   "),
        Kind(description: #""type": "email""#, answer: " a@b.c", slip: ("a@", "must be an email address")),
        Kind(description: #""type": "integer""#, answer: "+042", slip: ("1.5", "must be a whole number")),
        Kind(
            description: #""type": "number", "maximum": 2"#, answer: "1.50",
            slip: ("2.01", "must be at most 2")),
        Kind(description: #""type": "ip""#, answer: " ::1", slip: ("1.2.3", "must be an IPv4 or IPv6")),
        Kind(
            description: #""type": "url""#, answer: "https://a.b/ü", slip: ("a.b:80", "must be a whole URL")),
        Kind(description: #""type": "path""#, answer: "/no/such/file"),
        Kind(
            description: #""type": "date", "maximum": "2030-01-01""#, answer: "4 Mar 2027",
            slip: ("2030/1/2", "must")),
        Kind(description: #""type": "textarea""#, answer: " é", plainEnding: "\r.\r", ending: "\t"),
        Kind(description: #""default": "kept""#, answer: ""),
        Kind(description: #""type": "slider", "step": 0.5"#, answer: "1", keys: "\u{1b}[C\u{1b}[C"),
        Kind(description: #""type": "select", "options": ["One", "Two"]"#, answer: "two"),
        Kind(
            description: #""type": "multiselect", "options": ["a", "b"]"#, answer: "b, a", keys: " \u{1b}[B "),
        Kind(
            description: #""check": {"command": ["grep", "-q", "k"]}"#, answer: "ok",
            slip: ("no", "is not accepted")),
    ]

    private let scratch: Scratch

    init() throws {
        scratch = try Scratch()
    }

    @Test(arguments: 0..<24) func allAgree(seed: Int) throws {
        var random = SeededRandom(seed: seed)
        let isOn = seed % 2 == 0
        let all = (0..<6).map {
            (name: "f\($0)", kind: random.pick(Self.kinds), isConditional: random.number(0...2) == 0)
        }
        let descriptions = all.map {
            #"{"name": "\#($0.name)", \#($0.kind.description)\#($0.isConditional ? #", "when": {"on": true}"# : "")}"#
        }
        let fields = ([#"{"name": "on", "type": "switch"}"#] + descriptions).joined(separator: ",")
        let asked = all.filter { isOn || !$0.isConditional }
        // The last field that can be got wrong is, at first.
        let slipped = asked.last { $0.kind.slip != nil }
        let fault = slipped.map { "\($0.name): \($0.kind.slip?.fault ?? "")" }

        func answers(slipping: Bool) -> String {
            let members = all.compactMap { field -> String? in
                let slip = slipping && field.name == slipped?.name ? field.kind.slip?.text : nil
                let answer = slip ?? field.kind.answer
                return answer.isEmpty ? nil : #""\#(field.name)": "\#(answer)""#
            }
            return "{\(([#""on": \#(isOn)"#] + members).joined(separator: ","))}"
        }
        if let fault {
            #expect(try scratch.run(fields, answers: answers(slipping: true)).errors.contains(fault))
        }
        let expected = try scratch.run(fields, answers: answers(slipping: false))
        #expect(expected.status == 0)

        let plain = try PseudoTerminal([Program.termform, "run", scratch["form.json"], "--plain"])
        try plain.wait(for: "default no):")
        try plain.type(isOn ? "y\r" : "\r")
        for field in asked {
            if field.name == slipped?.name, let slip = field.kind.slip, let fault {
                try plain.type(slip.text + "\r")
                try plain.wait { _ in plain.transcript.contains(fault) && plain.transcript.hasSuffix(": ") }
            }
            try plain.type(field.kind.answer + field.kind.plainEnding)
        }
        try plain.type("\r")
        #expect(try plain.waitForExit() == 0)
        #expect(plain.output == expected.output)

        let display = seed % 4 < 2 ? [] : ["--inline"]
        let full = try PseudoTerminal([Program.termform, "run", scratch["form.json"]] + display)
        try full.wait(for: "Space toggle")
        try full.type(isOn ? " \r" : "\r")
        for field in asked {
            let slip = field.name == slipped?.name ? field.kind.slip?.text : nil
            try full.type((slip ?? field.kind.keys ?? field.kind.answer) + field.kind.ending)
        }
        try full.type("\r")
        if let slipped, let fault {
            try full.wait(for: fault)
            let rest = asked.drop { $0.name != slipped.name }
            try full.type("\u{15}" + slipped.kind.answer + String(repeating: "\t", count: rest.count) + "\r")
        }
        #expect(try full.waitForExit() == 0)
        #expect(full.output == expected.output)
    }
}
