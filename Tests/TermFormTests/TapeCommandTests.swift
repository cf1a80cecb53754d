import FormFiles
import Foundation
import TestSupport
import Testing

struct TapeCommandTests {
    let scratch: Scratch
    let tapes = "\(Scratch.projectRoot)/Tests/Tapes"

    init() throws {
        scratch = try Scratch()
    }

    @Test(arguments: ["taken-then-free", "all-at-once", "mended-passwords", "edit-during-debounce"])
    func theSignupsScenariosEndInAnAccountInMemory(name: String) throws {
        let run = try termform(
            "--replay", "\(tapes)/\(name).tape", environment: ["XDG_DATA_HOME": scratch.path])
        #expect(run.errors == "" && run.output == "{\"username\":\"alice\"}\n")
        #expect(try FileManager.default.contentsOfDirectory(atPath: scratch.path) == [])
    }

    @Test(arguments: [
        ("Type 'a'", 0, ""), ("Escape", 1, ""), ("Tpye", 2, "t:1:1: unknown"),
        ("\nExpect 'x-y'", 3, "t:2: expected to see \"x-y\""), ("Ctrl+C", 130, ""),
    ])
    func theExitStatusSaysHowATapeEnded(tape: String, status: Int32, words: String) throws {
        let run = try termform("--replay", try scratch.write("t", tape))
        #expect(run.status == status && run.output == "")
        #expect(words.isEmpty ? run.errors.isEmpty : run.errors.contains(words))
        #expect(run.errors.contains("Username") == (status == 3))
    }

    @Test(arguments: ["signup", "gallery"]) func thePicturesAreUpToDate(command: String) throws {
        let pictures = "\(Scratch.projectRoot)/docs/pictures"
        _ = try Run([
            "env", "-C", scratch.path, Program.termform, command, "--replay", "\(pictures)/\(command).tape",
        ])
        let isCurrent =
            try scratch.read("\(command).svg")
            == String(contentsOfFile: "\(pictures)/\(command).svg", encoding: .utf8)
        #expect(isCurrent, "Run scripts/pictures.")
    }

    @MainActor @Test func aThousandReplaysWithARealCheckAreIdentical() async throws {
        let path = try scratch.write(
            "f", #"{"fields": [{"name": "v", "check": {"command": ["grep", "-q", "k"], "debounce": 60}}]}"#)
        let tape = try Tape("Type 'o' Sleep 60ms Expect 'not accepted' Type 'k' Expect 'checking' Enter 2")
        var endings: Set<String> = []
        for _ in 0..<1000 {
            let replay = Replay(try FormFile(contentsOf: path).form)
            try await replay.play(tape)
            endings.insert(
                "\(replay.form.outcome == .submitted) \(replay.form.clock.now) \(replay.screen.svg())")
        }
        #expect(endings.count == 1 && endings.first?.hasPrefix("true") == true)
    }

    @Test(arguments: ["\r", "\u{3}", "kill"]) func aRecordingIsWrittenHoweverTheFormEnds(ending: String)
        throws
    {
        let form = try PseudoTerminal.signup("--db", scratch["db"], "--record", scratch["tape"])
        try form.fillIn("adx\u{7f}a")
        try form.wait { $0.contains(/┃ +\[ Sign up \]/) }
        if ending == "kill" { kill(form.program.id, SIGKILL) } else { try form.type(ending) }
        _ = try form.waitForExit()
        let steps = try scratch.read("tape").split(separator: "\n").filter { !$0.hasPrefix("Sleep") }
        #expect(
            steps.prefix(10).joined(separator: " ")
                == #"Type "adx" Backspace Type "a" Tab TypeSecret PASSWORD Tab TypeSecret PASSWORD Tab Space Tab"#
        )
        #expect(
            try termform("--replay", scratch["tape"], environment: ["PASSWORD": PseudoTerminal.password])
                .output == form.output)
        #expect(try termform("gallery", "--record", scratch["tape"]).errors.contains("not overwritten"))
    }

    @Test func aRecordedPasswordThatWasRefusedIsRefusedInTheReplayToo() throws {
        let form = try PseudoTerminal.signup("--db", scratch["db"], "--record", scratch["tape"])
        try form.type("dee\tpassword1\tpassword1\t \t\r")
        try form.wait(for: "Password: too easy")
        try form.type("\u{15}plum-Orb41\t\u{15}plum-Orb41\u{1b}[Z\u{1b}[Z\u{15}eve\u{1b}[Z\r")
        #expect(try form.waitForExit() == 0)
        let replay = try termform("--replay", scratch["tape"], environment: ["PASSWORD": "plum-Orb41"])
        #expect([form.output, replay.output].allSatisfy { $0.contains("eve") })
    }

    @Test func aRecordingWithACorrectedPasswordNeverReplaysToAnotherResult() throws {
        let form = try PseudoTerminal.signup("--db", scratch["db"], "--record", scratch["tape"])
        // With only the final password, a replay submits at the first try, under the first name.
        try form.type("dee\tplum-Orb41\tplum-Orb41\t \u{1b}[Z\u{1b}[Z!\t\t\t\r")
        try form.wait(for: "password: does not match")
        try form.type("\u{1b}[Z\u{7f}\u{1b}[Z\u{15}eve\u{1b}[Z\r")
        #expect(try form.waitForExit() == 0)
        let replay = try termform("--replay", scratch["tape"], environment: ["PASSWORD": "plum-Orb41"])
        #expect(replay.status == 3)
        #expect(replay.output == "")
        #expect(replay.errors.contains("not those that were recorded"))
    }

    @Test func watchingPausesStepsAndEndsInTheResult() throws {
        let tape = "Sleep 10m\nType 'ada'\nTab\nType 'plum-Orb41' Tab Type 'plum-Orb41' Tab Space Tab Enter"
        let viewer = try PseudoTerminal([
            Program.termform, "--replay", try scratch.write("t", tape), "--watch",
        ])
        try viewer.wait(for: "line 1: Sleep 10m")
        try viewer.type(" \u{1b}[C\u{1b}[C")
        try viewer.wait { $0.contains("paused") && $0.contains("  ada") }
        try viewer.type("\u{1b}[D")
        try viewer.wait { !$0.contains("  ada") }
        try viewer.type("\u{1b}[A\u{1b}[A ")
        try viewer.wait(for: "4.0x")
        #expect(try viewer.waitForExit() == 0)
        #expect(
            viewer.output == "{\"username\":\"ada\"}\n" && viewer.isRestored
                && !viewer.transcript.contains("plum"))
    }

    @Test func aTapeGivesTheSameScreenInMemoryAndThroughNcursesInTmux() throws {
        let text = "日本 e\u{301} 👨‍👩‍👧 ❤️"
        let form = "\(Scratch.projectRoot)/Tests/Release/0.1.0/commit-message/form.json"
        let tape = try scratch.write(
            "t", "Type 'fi' Enter Type 'A' Tab Type '\(text)' Tab Space Screenshot \(scratch["screen.txt"])")
        #expect(try termform("run", form, "--replay", tape).status == 0)
        let expected = try scratch.read("screen.txt")

        let tmux = ["tmux", "-u", "-f", "/dev/null", "-S", scratch["socket"]]
        let capture = { try Run(tmux + ["capture-pane", "-p"]).output }
        _ = try Run(tmux + ["new-session", "-d", "-x", "80", "-y", "24", Program.termform, "run", form])
        defer { _ = try? Run(tmux + ["kill-server"]) }
        try waitUntil { try capture().contains("Scope") }
        _ = try Run(tmux + ["send-keys", "fi", "Enter", "A", "Tab", text, "Tab", "Space"])
        try waitUntil((try? capture()) ?? "") { try capture() == expected }
    }

    @Test func aRecordingFixesTodayForADateInARowThatIsAddedLater() throws {
        let scratch = try Scratch()
        let form = try scratch.write(
            "form", #"{"fields": [{"name": "due", "type": "date", "repeat": true}]}"#)
        let terminal = try PseudoTerminal([Program.termform, "run", form, "--record", scratch["tape"]])
        try terminal.wait(for: "Add")
        try terminal.type("\rtoday\u{13}")
        #expect(try terminal.waitForExit() == 0)
        #expect(try scratch.read("tape").contains("Set Today"))
    }
}
