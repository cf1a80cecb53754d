import Foundation
import TestSupport
import Testing

/// Every host, as a job of a real interactive shell.
@Suite(.serialized) struct ShellTests {
    /// The options that choose each host that takes answers.
    static let hosts = ["", "--inline", "--plain"]
    static let allHosts = hosts + ["--replay tape --watch"]

    let scratch: Scratch
    let shell: PseudoTerminal

    init() throws {
        scratch = try Scratch()
        try scratch.write(
            "secret", #"{"fields": [{"name": "pw", "label": "Passphrase", "type": "password"}]}"#)
        try scratch.write(
            "name", #"{"fields": [{"name": "v", "label": "Nickname", "check": {"command": ["true"]}}]}"#)
        try scratch.write("tape", "Sleep 10m")
        shell = try PseudoTerminal(
            ["env", "-C", scratch.path, "bash", "--norc", "-b", "-i"], environment: ["PS1": "ready> "],
            capturesOutput: false)
        try shell.wait(for: "ready> ")
    }

    /// Types something, and waits for some text to be written after that.
    func send(_ keys: String, until text: String) throws {
        let start = shell.bytes.count
        try shell.type(keys)
        try shell.wait { _ in String(decoding: shell.bytes[start...], as: UTF8.self).contains(text) }
    }

    @Test(arguments: hosts, [true, false])
    func aJobInTheBackgroundStaysStoppedAndLosesNothing(host: String, startsThere: Bool) throws {
        if startsThere {
            try send("termform run secret \(host) >out &\r", until: "Stopped")
        } else {
            try send("termform run secret \(host) >out\r", until: "Passphrase")
            try shell.type("plum")
            try shell.waitForInputToBeRead()
            try send("\u{1a}", until: "Stopped")
        }
        let start = shell.bytes.count
        try send("bg\r", until: "Stopped")
        try send("echo $((6 * 7000))\r", until: "42000")
        #expect(!String(decoding: shell.bytes[start...], as: UTF8.self).contains("Passphrase"))
        try send("fg\r", until: "Passphrase")
        try send("-Orb41\r\r", until: "ready> ")
        #expect(try scratch.read("out") == #"{"pw":"\#(startsThere ? "" : "plum")-Orb41"}"# + "\n")
        #expect(!shell.transcript.contains("Orb"))
    }

    @Test(arguments: allHosts) func aStoppedJobCanBeKilled(host: String) throws {
        try send("termform run secret \(host)\r", until: "Passphrase")
        try send("\u{1a}", until: "Stopped")
        // bash does not always report a job that dies just as it is continued.
        try send(
            "p=$(jobs -p); kill %1; while ps -o state= -p $p | grep -qv Z; do :; done; echo $((6 * 7000))\r",
            until: "42000")
    }

    @Test(arguments: allHosts) func timeoutEndsAFormInAScript(host: String) throws {
        try send("sh -c 'timeout 0.2 termform run secret \(host); echo status $?'\r", until: "status 124")
    }

    @Test(arguments: hosts, ["%@ 2>&-", "%@ <&-", "(trap '' INT QUIT TSTP TTOU TTIN HUP CHLD PIPE; %@)"])
    func closedDescriptorsAndIgnoredSignalsDoNoHarm(host: String, setting: String) throws {
        try send(setting.replacing("%@", with: "termform run name \(host) >out") + "\r", until: "Nickname")
        try send("ada\r\r", until: "ready> ")
        #expect(try scratch.read("out") == #"{"v":"ada"}"# + "\n")
    }

    @Test(arguments: hosts) func keysAfterTheLastAreLeftForTheNextForm(host: String) throws {
        let command = "termform run name \(host) >>out"
        try send("\(command); \(command)\r", until: "Nickname")
        try send("ada\r\rgrace\r\recho $((6 * 7000))\r", until: "42000")
        #expect(try scratch.read("out") == "{\"v\":\"ada\"}\n{\"v\":\"grace\"}\n")
    }

    /// A question whose check ends, with some status, only when the test writes to the pipe `gate`.
    private func answerGatedQuestion(status: Int, then rest: String = "") throws {
        mkfifo(scratch["gate"], 0o600)
        try send(
            "termform input Nick''name --check 'cat gate; exit \(status)' >out\(rest)\r", until: "Nickname")
        try send("ada\r", until: "Waiting")
    }

    private func openGate() throws {
        #expect(try Run(["sh", "-c", "echo taken >\(scratch["gate"])"]).status == 0)
    }

    @Test func keysTypedWhileAQuestionIsCheckedAreLeftForTheNext() throws {
        try answerGatedQuestion(status: 0, then: "; termform input --type password >>out")
        try send("hunter\u{1b}[D\u{1b}[C", until: "◒")
        try send("2\n", until: "◐")
        try openGate()
        try send("", until: "ready> ")
        #expect(try scratch.read("out") == "ada\nhunter2\n")
        #expect(!shell.transcript.contains("hunter"))
    }

    @Test func keysTypedWhileAQuestionIsCheckedAreDroppedIfItIsRefused() throws {
        try answerGatedQuestion(status: 1)
        try send("hunter2\r", until: "◒")
        try openGate()
        try shell.wait(for: "taken")
        try shell.type("!")
        try shell.wait(for: "ada!")
        #expect(!shell.transcript.contains("hunter"))
    }

    @Test(arguments: ["\u{1b}", "\u{3}"]) func aQuestionThatIsBeingCheckedCanBeCancelled(key: String) throws {
        try answerGatedQuestion(status: 0)
        try send("hunter2" + key, until: "ready> ")
        try send("echo $((6 * 7000))\r", until: "42000")
        #expect(try scratch.read("out") == "")
        #expect(!shell.transcript.contains("hunter"))
    }

    @Test func keysThatAreHeldDoNotKeepControlCOut() throws {
        try scratch.write(
            "name",
            #"{"fields": [{"name": "Nickname", "check": {"command": ["sleep", "99"], "timeout": 99000}}]}"#)
        try send("termform run name\r", until: "Nickname")
        try send("ada\r\r\r", until: "Waiting")
        try send("\u{3}", until: "ready> ")
    }

    @Test func aClosedOutputIsRefusedBeforeAnythingIsAsked() throws {
        try send("termform run secret --record new.tape >&-\r", until: "standard output is closed")
        #expect(!FileManager.default.fileExists(atPath: scratch["new.tape"]))
    }

    @Test(arguments: hosts) func aResultThatCannotBeWrittenCanBeSubmittedAgain(host: String) throws {
        try send(
            "(ulimit -Sf 0; echo $BASHPID >/dev/tty; exec termform run secret \(host) >out)\r",
            until: "Passphrase")
        try send("ada\r\r", until: "could not be written")
        let id = try #require(shell.transcript.firstMatch(of: /\r(\d+)\r\n/)?.1)
        #expect(try Run(["prlimit", "--pid", String(id), "--fsize=unlimited:"]).status == 0)
        try send("\r\r", until: "ready> ")
        #expect(try scratch.read("out") == #"{"pw":"ada"}"# + "\n")
    }

    @Test func anAccountWhoseResultCannotBeWrittenIsSaidToExist() throws {
        try send("termform --db db >/dev/full; echo status $?\r", until: "Username")
        try shell.fillIn("ada")
        try send("\r", until: "status 4")
        #expect(shell.transcript.contains("the account ada was created, but the result could not be written"))
    }

    @Test func aLongResultIsWrittenWholeToAPipeThatDoesNotBlock() throws {
        try scratch.write("answers", #"{"v": "\#(String(repeating: "x", count: 500_000))"}"#)
        let unblock = "python3 -c 'import os; os.set_blocking(1, False)'"
        try send(
            "(\(unblock); termform run name --answers answers) | while read -r l; do echo ${#l}; done\r",
            until: "500008")
    }
}
