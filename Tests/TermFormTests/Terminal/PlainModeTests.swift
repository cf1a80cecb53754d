import Foundation
import TestSupport
import Testing

struct PlainModeTests {
    let scratch: Scratch
    let form: PseudoTerminal

    init() throws {
        scratch = try Scratch()
        form = try PseudoTerminal([Program.termform, "--db", scratch["db"]], environment: ["TERM": "dumb"])
    }

    func answer(_ prompt: String, with line: String) throws {
        try form.wait { _ in form.transcript.hasSuffix(prompt) }
        let asked = form.bytes.count
        try form.type(line + "\r")
        try form.wait { _ in form.bytes[asked...].contains(0x0a) }
    }

    @Test func aRefusedAnswerIsAskedAgainAndThePasswordIsNeverEchoed() throws {
        try answer("Username (required): ", with: "admin")
        try answer("Username (required): ", with: "ada")
        try answer("Password (required): ", with: "plum-Orb4I")
        try answer("Repeat password (required): ", with: "plum-Orb41")
        try answer("Repeat password (required): ", with: "")
        try answer("Password (required): ", with: "plum-Orb41")
        try answer("Repeat password (required): ", with: "plum-Orb41")
        try answer("(y or n, required): ", with: "maybe")
        #expect(form.transcript.contains("required): maybe"))
        try answer("(y or n, required): ", with: "y")
        try answer("Submit? [Y/n] ", with: "")
        #expect(try form.waitForExit() == 0)
        #expect(form.output == "{\"username\":\"ada\"}\n")
        #expect(form.transcript.contains("\u{7}Not accepted. Username: taken. Asking again.\r\n"))
        #expect(form.transcript.contains("\nUsername accepted: available\r\n"))
        #expect(form.transcript.contains("\nPassword accepted.\r\nIts strength is "))
        #expect(["Username: taken", "does not match", "yes or no"].allSatisfy(form.transcript.contains))
        #expect(!form.transcript.contains("plum") && !form.bytes.contains(0x1b) && form.isRestored)
    }

    @Test(arguments: [("\u{3}", -SIGINT), ("\u{4}", 1)])
    func echoComesBackAfterLeavingAtAPassword(key: String, status: Int32) throws {
        try answer("Username (required): ", with: "ada")
        try form.wait(for: "Password (required): ")
        #expect(!form.isEchoing)
        try form.type(key)
        #expect(try form.waitForExit() == status)
        #expect(form.isRestored && form.output == "")
    }

    @Test func aLineThatIsTooLongIsAskedAgainEvenIfItIsThenShortened() throws {
        try answer("Username (required): ", with: "ada")
        try answer(
            "Password (required): ",
            with: "\u{1b}[200~" + String(repeating: "x", count: 1 << 20) + "\u{1b}[201~yz\u{7f}"
        )
        try form.wait { _ in
            form.transcript.hasSuffix("at most 1 MiB. Asking again.\r\nPassword (required): ")
        }
    }

    @Test func escapeIsPassedOverAndTheCursorMoves() throws {
        try form.wait(for: "Username (required): ")
        try form.type("\u{1b}")
        try form.wait { _ in form.bytes.contains(7) }
        try answer("\u{7}", with: "Pter\u{1b}[D\u{1b}[D\u{1b}[Dxe\u{1b}[D\u{7f}")
        try form.wait(for: "available")
        #expect(form.screen.contains(/Username \(required\): Peter *\n/))
    }

    @Test func twoQuotesClearEveryType() throws {
        let fields = [
            #""type": "password", "default": "x""#, #""type": "switch", "default": true"#, #""label": "c""#,
            #""type": "integer", "default": 1"#, #""type": "select", "options": ["o"], "default": "o""#,
        ]
        let list = fields.enumerated().map { #"{"name": "\#($0)", \#($1)}"# }.joined(separator: ",")
        let form = try PseudoTerminal([
            Program.termform, "run", try scratch.write("f", #"{"fields": [\#(list)]}"#), "--plain",
        ])
        try form.wait(for: "default hidden): ")
        try form.type(String(repeating: "\"\"\r", count: 5) + "\r")
        #expect(try form.waitForExit() == 0)
        #expect(form.output == #"{"0":"","1":false,"2":"","3":null,"4":null}"# + "\n")
    }

    @Test func aPasswordThatIsTypedAheadIsNotEchoedAndLinesCanBeEdited() throws {
        try form.wait(for: "Username (required): ")
        try form.type("x y\u{15}adx\u{7f}a\nplum-Orb41\nplum-Orb41\ny\n\n")
        #expect(try form.waitForExit() == 0)
        #expect(form.screen.contains("Username (required): ada\n") && !form.transcript.contains("plum"))
    }
}
