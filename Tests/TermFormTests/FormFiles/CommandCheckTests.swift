import FormFiles
import Foundation
import TestSupport
import Testing

struct CommandCheckTests {
    let scratch: Scratch

    init() throws {
        scratch = try Scratch()
    }

    func field(_ script: String, timeout: Int = 20_000) throws -> String {
        try scratch.write("check.sh", script)
        return
            #"{"name": "v", "check": {"command": ["sh", "check.sh"], "debounce": 0, "timeout": \#(timeout)}}"#
    }

    func waitForChildToDie() throws {
        let id = try scratch.read("child").trimmingCharacters(in: .newlines)
        try waitUntil { try !Run(["ps", "-o", "state=", "-p", id]).output.contains(/[RSD]/) }
    }

    @Test(arguments: [
        ("echo warning >&2; echo first; echo second; exit 1", "v: first\n"),
        ("exit 1", "v: is not accepted\n"),
        ("echo gone >&2; exit 127", "v: could not be checked: gone\n"),
        ("kill -SEGV $$", "ended by signal 11\n"),
        (#"printf 'a\033[2Jb' >&2; exit 1"#, "v: a�[2Jb\n"), ("yes | head -c 50000000; exit 1", "v: y\n"),
    ])
    func aCheckThatRefusesOrCrashesSaysSo(script: String, ending: String) throws {
        let run = try scratch.run(try field(script), answers: #"{"v": "x"}"#)
        #expect(run.status == 3)
        #expect(run.errors.hasSuffix(ending))
    }

    @Test func theValueArrivesExactlyAndInTheFormsFolder() throws {
        #expect(try scratch.run(try field("cat > got"), answers: #"{"v": "$(id) 'é'"}"#).status == 0)
        #expect(try scratch.read("got") == "$(id) 'é'")
    }

    @Test func aMissingOrEndlessCheckCouldNotBeChecked() throws {
        #expect(
            try scratch.run(#"{"name": "v", "default": 1, "check": {"command": ["./gone"]}}"#).errors
                .contains("cannot run ./gone: No such file"))
        #expect(
            try scratch.run(try field("yes", timeout: 100), answers: #"{"v": "x"}"#).errors.contains(
                "longer than 100 ms"))
    }

    @Test func aRefusalHoldsInAProgramStartedWithChildSignalsIgnored() throws {
        let form = try scratch.write("form.json", #"{"fields": [\#(try field("exit 1"))]}"#)
        let run = try Run(
            ["env", "--ignore-signal=CHLD", Program.termform, "run", form, "--answers", "-"],
            input: #"{"v": "x"}"#)
        #expect(run.status == 3)
        #expect(run.errors.hasSuffix("v: is not accepted\n"))
    }

    @Test func answersDoNotWaitForAPauseInTheTyping() throws {
        let field = #"{"name": "v", "default": 1, "check": {"command": ["true"], "debounce": 9000000}}"#
        #expect(try scratch.run(field).status == 0)
    }

    @Test func aStatusThatCannotBeReadIsNoVerdict() async {
        await #expect(processExitsWith: .success) {
            signal(SIGCHLD, SIG_IGN)
            let scratch = try Scratch()
            let form = #"{"fields": [{"name": "v", "check": {"command": ["false"]}}]}"#
            let file = try await FormFile(contentsOf: scratch.write("form.json", form))
            let refusal = try await #require(throws: RefusedAnswers.self) {
                try await file.submit(answersAt: scratch.write("answers.json", #"{"v": "x"}"#))
            }
            precondition(
                refusal.description.contains("could not be checked: the exit status of false was lost"))
        }
    }

    @Test func aSlowCheckHoldsUpNoOther() throws {
        // The first can end only once the seventeenth has started.
        let scripts = ["cat gate"] + Array(repeating: "true", count: 15) + ["echo > gate"]
        try #require(mkfifo(scratch["gate"], 0o600) == 0)
        let fields = scripts.enumerated().map {
            #"{"name": "f\#($0)", "default": 1, "check": {"command": ["sh", "-c", "\#($1)"]}}"#
        }
        #expect(try scratch.run(fields.joined(separator: ",")).errors == "")
    }

    @Test(arguments: [
        ("echo a complaint >&2", "is not accepted"),
        ("echo '[: plum-Orb41: unexpected operator'", "is not accepted"),
        ("echo 'has ORB4 in it'", "is not accepted"),
        ("echo 'needs a symbol'", "needs a symbol"),
    ])
    func aSecretsCheckShowsNeitherErrorsNorAPartOfIt(script: String, message: String) throws {
        let password = #"{"type": "password", "# + (try field("\(script); exit 1")).dropFirst()
        let run = try scratch.run(password, answers: #"{"v": "x plum-Orb41"}"#)
        #expect(run.errors == "standard input: v: \(message)\n")
    }

    @Test func aPasswordOfSpacesHidesNoMessage() throws {
        let password = #"{"type": "password", "# + (try field("echo too plain; exit 1")).dropFirst()
        #expect(try scratch.run(password, answers: #"{"v": "    "}"#).errors.hasSuffix("v: too plain\n"))
    }

    @Test func childrenDoNotOutliveTheirCheck() throws {
        #expect(
            try scratch.run(try field("sleep 100 & echo $! > child"), answers: #"{"v": "x"}"#).status == 0)
        try waitForChildToDie()
    }

    @Test(arguments: ["edit", "interrupt", "kill"])
    func aHangingCheckNeitherDrawsNorFreezesNorSurvives(ending: String) throws {
        let script = "echo GRAFFITI > /dev/tty; sleep 100 & echo $! > new; mv new child; wait"
        let form = try PseudoTerminal([
            Program.termform, "run", try scratch.write("f", "{\"fields\": [\(try field(script))]}"),
        ])
        try form.wait(for: "Submit")
        try form.type("x")
        try form.wait { $0.contains("checking") && FileManager.default.fileExists(atPath: scratch["child"]) }
        // The cursor keys still work, which also gives the check's guard time to start.
        try form.type("\t")
        try form.wait(for: "Enter says why not")
        if ending == "kill" {
            kill(form.program.id, SIGKILL)
        } else {
            try form.type(ending == "edit" ? "\t\u{7f}" : "\u{3}")
        }
        try waitForChildToDie()
        #expect(!form.transcript.contains("GRAFFITI"))
    }

    @Test(arguments: [
        ("exit 1", "must not be an old password"),
        ("kill $$", "could not be checked: sh was ended by signal 15"),
    ])
    func aSecretHidesNoneOfTheFormsOwnWords(script: String, message: String) throws {
        let keys = #"{"type": "password", "message": "must not be an old password", "#
        let run = try scratch.run(keys + field(script).dropFirst(), answers: #"{"v": "sword-and-sign"}"#)
        #expect(run.errors == "standard input: v: \(message)\n")
    }
}
