import Foundation
import TestSupport
import Testing

@Suite(.serialized) struct TerminalTests {
    let scratch: Scratch

    init() throws {
        scratch = try Scratch()
    }

    func signup(_ environment: [String: String] = [:]) throws -> PseudoTerminal {
        try PseudoTerminal.signup("--db", scratch["db"], environment: environment)
    }

    func fixture(_ name: String) throws -> PseudoTerminal {
        let terminal = try PseudoTerminal(["\(Program.folder)/Fixture", name])
        try terminal.wait(for: "Fixture")
        return terminal
    }

    @Test(arguments: [SIGTERM, SIGHUP, SIGINT, SIGQUIT, SIGALRM, SIGUSR1, SIGXCPU, 40])
    func aSignalRestoresTheTerminalAndEndsByThatSignal(signal: Int32) throws {
        let form = try signup()
        #expect(!form.isRestored)
        kill(form.program.id, signal)
        #expect(try form.waitForExit() == -signal)
        #expect(form.isRestored && form.output == "")
    }

    @Test(arguments: [("trap", -SIGILL), ("overflow", -SIGSEGV), ("exit", 7), ("cancel", 0)])
    func aValidatorThatEndsEverythingLeavesTheTerminalRestored(name: String, status: Int32) throws {
        let form = try fixture(name)
        try form.type("!")
        #expect(try form.waitForExit() == status)
        #expect(form.isRestored)
        if name == "cancel" { #expect(form.output == "CancellationError()\n") }
        if name == "trap" { #expect(form.screen.contains("the validator gave up")) }
    }

    @Test func anAppShowsSeveralFormsInTurn() throws {
        let form = try fixture("twice")
        try form.type("a\r\r")
        try form.wait(for: "Second")
        try form.type("b\r\r")
        #expect(try form.waitForExit() == 0)
        #expect(form.output == "a b\n" && form.isRestored)
    }

    @Test func aFormRunsAgainWithItsValues() throws {
        let form = try fixture("again")
        try form.type("a\r\r")
        try form.wait { _ in form.transcript.components(separatedBy: "Fixture").count > 2 }
        try form.type("b\r\r")
        #expect(try form.waitForExit() == 0)
        #expect(form.output == "a ab\n")
    }

    @Test func plainModeEndsAtALockedField() throws {
        let form = try fixture("locked")
        #expect(try form.waitForExit() == 0)
        #expect(form.output == "Key: required, and it is locked\n")
    }

    @Test func aSignalEndsAFormWhoseTerminalIsNotReading() throws {
        let form = try signup()
        form.stall()
        try form.type("a")
        try form.waitForInputToBeRead()
        kill(form.program.id, SIGTERM)
        #expect(try form.waitForExit() == -SIGTERM)
        #expect(form.isEchoing)
    }

    @Test func whatAProgramPrintsIsShownAfterTheForm() throws {
        let form = try PseudoTerminal(["\(Program.folder)/Fixture", "print"], capturesOutput: false)
        try form.wait(for: "Fixture")
        try form.type("!")
        try form.wait(for: "  !")
        #expect(!form.transcript.contains("two"))
        try form.type("\u{7f}\r\r")
        #expect(try form.waitForExit() == 0)
        #expect(form.screen.hasPrefix("before\none\ntwo\nafter\n"))
    }

    @Test(arguments: ["polite", "polite-plain"]) func aCallerCanDeclineEveryProcessEffect(name: String) throws
    {
        let form = try fixture(name)
        try form.wait(for: "é")
        try form.type("\u{3}")
        #expect(try form.waitForExit() == 0)
        #expect(form.output == "the form was interrupted\nC true\n")
        #expect(form.isRestored)
    }

    @Test func theRestOfAKeyIsWaitedFor() throws {
        let form = try signup(["ESCDELAY": "30000"])
        for piece in ["ab\u{1b}", "[", "Dx"] {
            try form.type(piece)
            try form.waitForInputToBeRead()
        }
        try form.wait(for: "  axb")
    }

    @Test func coloursSuitTheTerminalAndLeaveItsPaletteAlone() throws {
        #expect(try signup(["TERM": "xterm-direct"]).transcript.contains("38:2::135:95:255"))
        let form = try signup()
        try form.type("\u{1b}")
        _ = try form.waitForExit()
        #expect(!form.transcript.contains("]104"))
    }

    @Test func aHugeTerminalIsUsedInPart() throws {
        let form = try signup()
        form.resize(rows: .max, columns: .max)
        try form.type("ada")
        try form.wait(for: "  ada")
    }

    @Test func noCoreIsLeft() throws {
        let script = "ulimit -c unlimited; cd \(scratch.path); exec termform --db db --plain"
        let form = try PseudoTerminal(["sh", "-c", script])
        try form.wait(for: "Username")
        try form.type("\u{1c}")
        #expect(try form.waitForExit() == -SIGQUIT)
        #expect(!form.program.hasDumpedCore)
    }

    @Test(arguments: [("stat -c %a $1 >>$1", #"kept\n600"#), ("echo lost >$1; exit 1", "kept")])
    func anEditorGetsAPrivateFileAndMayFail(script: String, expected: String) throws {
        let editor = "sh \(try scratch.write("editor", script))"
        let form = try PseudoTerminal(
            ["\(Program.folder)/Fixture", "area"], environment: ["EDITOR": editor, "TMPDIR": scratch.path])
        try form.wait(for: "Fixture")
        try form.type("\u{18}\u{5}\u{13}")
        #expect(try form.waitForExit() == 0)
        #expect(form.output == #"{"Notes":"\#(expected)","Tags":[]}"# + "\n")
        #expect(try FileManager.default.contentsOfDirectory(atPath: scratch.path) == ["editor"])
    }

    @Test func plainModeTakesLinesAndAddsAndRemovesRows() throws {
        let form = try fixture("area-plain")
        try form.type("a\r\rb\r.\ry\rone\ry\rtwo\r\rn\rremove row 1\r\r")
        #expect(try form.waitForExit() == 0)
        #expect(form.output == #"{"Notes":"a\n\nb","Tags":["two"]}"# + "\n")
    }

    @Test func escapeCancelsWithNoOutput() throws {
        let form = try signup()
        try form.type("\u{1b}")
        #expect(try form.waitForExit() == 1)
        #expect(form.isRestored && form.output == "")
    }

    @Test func controlCAfterALargePasteStopsTheCallingScriptToo() throws {
        let form = try PseudoTerminal(["bash", "-c", "termform --db \(scratch["db"]); echo went on"])
        try form.wait(for: "Username")
        try form.type("\u{1b}[200~" + String(repeating: "x", count: 100_000) + "END\u{1b}[201~")
        try form.wait(for: "xEND")
        #expect(form.transcript.components(separatedBy: "END").count == 2)
        try form.type("\u{3}")
        #expect(try form.waitForExit() == -SIGINT)
        #expect(form.isRestored && form.output == "")
    }

    @Test func suspendingGivesAUsableShellAndResumesAtTheNewSize() throws {
        let shell = try PseudoTerminal(
            ["bash", "--norc", "-i"], environment: ["PS1": "ready> "], capturesOutput: false)
        try shell.type("termform --db \(scratch["db"])\r")
        try shell.wait(for: "Username")
        try shell.type("ab\u{1a}")
        try shell.wait(for: "Stopped")
        try shell.type("echo $((6 * 7000))\r")
        try shell.wait(for: "42000")
        shell.resize(rows: 20, columns: 60)
        try shell.type("fg\r")
        try shell.wait(for: "  ab")
        try shell.type("c")
        try shell.wait(for: "  abc")
        #expect(shell.screen.contains("╰" + String(repeating: "─", count: 56) + "╯"))
        try shell.type("\u{3}")
        try shell.wait(for: "ready> ")
    }

    @Test func aClosedTerminalEndsTheFormWithNoResult() throws {
        for prefix in [[], ["env", "--ignore-signal=HUP"]] {
            let form = try PseudoTerminal(prefix + [Program.termform, "--db", scratch["db"]])
            try form.wait(for: "Username")
            form.hangUp()
            #expect(try form.waitForExit() != 0)
            #expect(form.output == "")
        }
    }

    @Test func aResizeIsNoticedAtOnceWhateverLinesAndColumnsSay() throws {
        let form = try signup(["LINES": "10", "COLUMNS": "30"])
        try form.type("ada\t")
        try form.wait(for: "available")
        form.resize(rows: 1, columns: 4)
        try form.wait { !$0.contains("Username") }
        form.resize(rows: 24, columns: 80)
        try form.wait { $0.contains("  ada") && $0.contains("┃ Password") }
    }

    @Test(arguments: [
        ["TERM": "tmux-256color"], ["TERM": "linux"], ["TERM": "vt100"], ["TERM": "no-such-terminal"],
        ["LC_ALL": "C"], ["LC_ALL": "xx_XX.UTF-8"],
    ])
    func everyTerminalSignsUp(environment: [String: String]) throws {
        let form = try signup(environment)
        try form.type("日本é\u{1b}[Hx")
        try form.wait(for: "  x日本é")
        try form.type("\u{5}\u{15}")
        try form.fillIn("ada")
        try form.type("\r")
        #expect(try form.waitForExit() == 0)
        #expect(form.isRestored)
        let isLimited = ["linux", "vt100", "C"].contains(environment.values.first)
        #expect(form.transcript.contains("╭") == !isLimited)
    }

    @Test(arguments: ["", "1"]) func noColorTurnsColourOff(value: String) throws {
        #expect(try signup(["NO_COLOR": value]).transcript.contains("38;5;") == value.isEmpty)
    }

    @Test func aPasswordIsShownOnlyWhenAskedFor() throws {
        let form = try signup()
        try form.type("\tplum-Orb41")
        try form.wait(for: "••••••••••")
        #expect(!form.transcript.contains("plum"))
        try form.type("\u{12}")
        try form.wait(for: "plum-Orb41")
        try form.type("\t")
        try form.wait { !$0.contains("plum") }
    }

    @Test func theGalleryLogsEventsButNoSecret() throws {
        let form = try PseudoTerminal([Program.termform, "gallery"])
        try form.wait(for: "Controls")
        try form.type("ada\thunter2\t\t\u{1b}[C")
        try form.wait { $0.contains(".valueChanged 40") && $0.contains(".removeDuplicates() 1 \"ada\"") }
        #expect(!form.transcript.contains("hunt"))
    }
}
