import Foundation
import TestSupport
import Testing

/// The inline display, in libvterm and in tmux with its scrollback.
struct InlineTests {
    let scratch: Scratch

    init() throws {
        scratch = try Scratch()
    }

    @Test(arguments: ["xterm-256color", "vt100", "linux", "no-such-terminal"])
    func aQuestionLeavesOneLineUnderWhatCameBefore(type: String) throws {
        let script =
            "seq 30 >&2; printf unfinished >&2; termform input Secret --type password; echo after >&2"
        let terminal = try PseudoTerminal(["sh", "-c", script], environment: ["TERM": type])
        try terminal.wait(for: "Secret")
        try terminal.type("hunter2\r")
        #expect(try terminal.waitForExit() == 0)
        #expect(terminal.screen.contains(/29\n30\nunfinished *\n. Secret  .{8}\nafter\n/))
        #expect(terminal.isRestored)
        for forbidden in ["?1049", "?1000", "[2J", "[6n", "[H", "hunter2"] {
            #expect(!terminal.transcript.contains(forbidden))
        }
    }

    @Test func aSwiftProgramAsksForOneFieldAndConfirms() throws {
        let terminal = try PseudoTerminal(["\(Program.folder)/Fixture", "ask"])
        try terminal.wait(for: "Fixture")
        try terminal.type("2\r")
        try terminal.wait(for: "Sure?")
        try terminal.type("y")
        #expect(try terminal.waitForExit() == 0)
        #expect(terminal.output == "2 true\n")
        #expect(terminal.screen.hasPrefix("✓ Fixture  2\n✓ Sure?  yes\n"))
    }

    @Test func aKeyCostsOneByte() throws {
        let terminal = try PseudoTerminal([Program.termform, "input", "Name"])
        try terminal.wait(for: "Esc cancel")
        try terminal.type("a")
        try terminal.wait(for: "Name  a")
        let count = terminal.bytes.count
        try terminal.type("b")
        try terminal.wait(for: "Name  ab")
        #expect(terminal.bytes.count == count + 1)
    }

    @Test func aSignalTakesTheFormAway() throws {
        let terminal = try PseudoTerminal(["sh", "-c", "echo before >&2; exec termform choose one two"])
        try terminal.wait(for: "two")
        kill(terminal.program.id, SIGTERM)
        #expect(try terminal.waitForExit() == -SIGTERM)
        #expect(terminal.screen.trimmingCharacters(in: .whitespacesAndNewlines) == "before")
        #expect(terminal.isRestored)
    }

    @Test func optionsCannotCommandTheTerminal() throws {
        let terminal = try PseudoTerminal(
            [Program.termform, "choose", "a\u{1b}]0;x\u{7}b"], capturesOutput: false)
        try terminal.wait(for: "a�]0;x�b")
        try terminal.type("\r")
        #expect(try terminal.waitForExit() == 0)
        #expect(!terminal.bytes.contains(7))
    }

    @Test func whatAProgramPrintsIsShownAboveTheForm() throws {
        let terminal = try PseudoTerminal(
            ["\(Program.folder)/Fixture", "print", "inline"], capturesOutput: false)
        try terminal.wait(for: "Fixture")
        try terminal.type("!")
        try terminal.wait { $0.contains(/before *\none *\ntwo *\nFixture\n. Name  !/) }
    }

    @Test func aTallFormAndResizesLeaveTheScrollbackWhole() throws {
        let fields = (1...12).map { #"{"name": "field\#($0)"}"# }.joined(separator: ",")
        let form = try scratch.write("form", #"{"fields": [\#(fields)]}"#)
        let tmux = ["tmux", "-u", "-f", "/dev/null", "-S", scratch["socket"]]
        let lines = {
            try Run(tmux + ["capture-pane", "-p", "-J", "-S", "-"]).output.split(separator: "\n").map {
                $0.trimmingCharacters(in: .whitespaces)
            }
        }
        let show = { (words: String) in
            try waitUntil("no \(words) in \((try? lines()) ?? [])") {
                try lines().contains { $0.contains(words) }
            }
        }
        let script =
            "seq 40; termform run \(form) --inline >/dev/null; termform choose a b >/dev/null; echo end; read x"
        _ = try Run(tmux + ["new-session", "-d", "-x", "80", "-y", "12", "sh", "-c", script])
        defer { _ = try? Run(tmux + ["kill-server"]) }
        try show("field1")
        _ = try Run(tmux + ["send-keys", "x"] + Array(repeating: "Tab", count: 11) + ["last"])
        try show("last")
        _ = try Run(tmux + ["send-keys", "C-s"])
        try show("2 of 2")
        _ = try Run(tmux + ["resize-window", "-x", "100", "-y", "20", ";", "send-keys", "b"])
        try show("1 of 2")
        _ = try Run(tmux + ["send-keys", "Enter"])
        try show("end")
        let answers = (1...12).map {
            "✓ " + "field\($0)".padding(toLength: 9, withPad: " ", startingAt: 0)
                + ($0 == 1 ? "x" : $0 == 12 ? "last" : "")
        }
        #expect(
            try lines().filter { !$0.isEmpty } == (1...40).map(String.init)
                + answers.map { $0.trimmingCharacters(in: .whitespaces) } + ["✓ b", "end"])
    }
}
