import Foundation
import TestSupport
import Testing

/// `input`, `confirm` and `choose`.
struct QuestionTests {
    /// Runs a line of shell on a terminal, and types some keys once some words are up.
    private func ask(_ line: String, after words: String = "┃", _ keys: String) throws -> (
        status: Int32?, output: String
    ) {
        let terminal = try PseudoTerminal(["bash", "-c", line])
        // A question that times out may be gone before it is seen.
        if !keys.isEmpty { try terminal.wait(for: words) }
        try terminal.type(keys)
        return (try terminal.waitForExit(), terminal.output)
    }

    @Test(
        arguments: [
            ("termform input Name", "ada\r", 0, "ada\n"),
            ("termform input --min-length 3", "ab\rc\r", 0, "abc\n"),
            ("termform input --type integer --default 80 --minimum -5", "80\r", 0, "8080\n"),
            ("termform input --check 'test -e $(cat)'", "/\r", 0, "/\n"),
            ("termform input --default a", "b\u{1b}", 1, ""),
            ("termform confirm", "y", 0, ""), ("termform confirm", "n", 1, ""),
            ("termform confirm", "\r", 1, ""),
            ("termform confirm Sure --default yes", "\r", 0, ""),
            ("termform confirm --default yes", "\u{1b}", 1, ""),
            ("termform choose a b c", "\r", 0, "a\n"),
            ("termform choose a b c --default b", "\u{e}\r", 0, "c\n"),
            ("termform choose a b c --multiple", "c\ra\r\r", 0, "a\nc\n"),
            ("termform choose a b c --multiple", "\t\u{e}\t\r", 0, "a\nb\n"),
            ("termform choose a b c --multiple", "\u{e}\r", 0, "b\n"),
            ("termform choose a b c --multiple --default a", " \r", 0, ""),
            ("termform choose a b c --multiple", "\t\t\r", 0, ""),
            ("termform choose a b c --multiple", "\u{1}\u{1}\r", 0, ""),
            (#"printf '1\tOne\tFirst\n2\tTwo\n' | termform choose --columns"#, "tw\r", 0, "2\n"),
            (#"printf 'a\nb\0c' | termform choose --null"#, "\r", 0, "a\nb\0"),
            (
                #"printf '\n\033[31ma\377\033[m \r\nb\n' | termform choose | od -An -tx1"#, "\r", 0,
                " 61 ff 20 0a\n"
            ),
            ("(echo prod-old; sleep 0.3; echo prod) | termform choose", "prod\r", 0, "prod\n"),
            ("seq 20000 | termform choose --default 19999", "\r", 0, "19999\n"),
            ("termform input --timeout 0.05 --default a", "", 0, "a\n"),
            ("termform input --timeout 0.05", "", 124, ""),
            ("termform input --timeout 0.05 --default a --min-length 2", "", 124, ""),
            ("termform choose a b c --multiple --default c --default a --timeout 0.05", "", 0, "a\nc\n"),
            (
                "termform choose --multiple --default a --default b --timeout 0.05 < <(echo a; exec sleep 99)",
                "", 124, ""
            ),
            ("termform input; termform choose a b", "x\rb\r", 0, "x\nb\n"),
        ] as [(String, String, Int32, String)])
    func oneEnterAnswers(line: String, keys: String, status: Int32, output: String) throws {
        let answer = try ask(line, keys)
        #expect(answer.status == status)
        #expect(answer.output == output)
    }

    @Test(arguments: [
        ("input Name", "ada\r", "ada\n"), ("choose a b", "2\r", "b\n"),
        (#"choose --columns < <(printf 'x\tAb\ny\taB\n')"#, "aB\r", "y\n"),
        ("confirm && echo yes", "y\r", "yes\n"),
    ])
    func plainModeAsksOnce(command: String, keys: String, output: String) throws {
        #expect(try ask("TERM=dumb termform \(command)", after: ":", keys).output == output)
    }

    @Test func aListThatNeverEndsCanBeChosenFrom() throws {
        #expect(
            try ask("termform choose < <(echo one; echo two; exec sleep 99)", after: "two", "\r").output
                == "one\n")
    }

    @Test func enterWaitsForTheWholeDefault() throws {
        let scratch = try Scratch()
        try #require(mkfifo(scratch["rest"], 0o600) == 0)
        let line =
            "(echo one; cat \(scratch["rest"])) | termform choose --multiple --default one --default two"
        let terminal = try PseudoTerminal(["sh", "-c", line])
        try terminal.wait(for: "one")
        try terminal.type("\r")
        _ = try Run(["sh", "-c", "echo two > \(scratch["rest"])"])
        #expect(try terminal.waitForExit() == 0)
        #expect(terminal.output == "one\ntwo\n")
    }

    @Test func confirmTakesNoKeyThatWasTypedBeforeIt() throws {
        let terminal = try PseudoTerminal(["sh", "-c", "termform input; termform confirm Really"])
        try terminal.wait(for: "┃")
        try terminal.type("a\ry")
        try terminal.wait(for: "Really")
        try terminal.type("n")
        #expect(try terminal.waitForExit() == 1)
    }

    @Test(
        arguments: [
            ("input --answer ada --pattern [a-z]+", 0, "ada\n"),
            ("input --answer x --timeout 0.000001 --check true", 0, "x\n"),
            ("input --answer= --required", 3, "--answer: required"),
            ("input --type password --answer x", 2, "not for a password"),
            ("input --minimum 1", 2, "--minimum does not go"),
            ("input --min-length x", 2, "--min-length: must be a number"),
            ("input --type date2", 2, "--type takes"),
            ("input --type integer --default x", 2, "--default: must be a number"),
            ("input --type integer --answer 1,000", 3, "whole number with no comma, such as 1000\n"),
            ("input --type slider --answer 1,000", 3, "whole number with no comma, such as 1000\n"),
            ("input --min-length 1,000", 2, "whole number with no comma, such as 1000\n"),
            ("input --type number --answer 1,5", 3, "such as 1000 or 1.5"),
            ("input", 2, "--answer VALUE"),
            ("confirm --answer no", 1, ""), ("confirm --answer maybe", 3, "yes or no"),
            ("choose --answer TWO", 0, "two\n"),
            ("choose --multiple --answer two --answer one", 0, "one\ntwo\n"),
            ("choose Ab aB --answer ab", 3, "could be Ab or aB"),
            ("choose Ab aB --default ab", 2, "could be Ab or aB"),
            ("choose Ab Ab --answer ab", 0, "Ab\n"),
            ("choose --answer six", 3, "not an option"),
            ("choose a --default b", 2, "'b' is not an option"), ("choose --filter o", 0, "one\ntwo\n"),
            ("choose --filter zz", 1, ""), ("choose --timeout 0", 2, "--timeout takes"),
        ] as [(String, Int32, String)])
    func withNoTerminal(arguments: String, status: Int32, words: String) throws {
        let run = try Run([Program.termform] + arguments.components(separatedBy: " "), input: "one\ntwo\n")
        #expect(run.status == status)
        #expect(status <= 1 ? run.output == words : run.errors.contains(words), "\(run.output)\(run.errors)")
    }

    @Test func noOptionsAtAllIsSaid() throws {
        let run = try termform("choose", input: "\n \n")
        #expect(run.status == 1)
        #expect(run.errors.contains("no options"))
    }

    @Test func aRecordedChoiceReplays() throws {
        let scratch = try Scratch()
        let command = "termform choose --multiple a b c"
        let recorded = try ask("\(command) --record \(scratch["tape"])", "c\r\u{10}\t\r").output
        #expect(recorded == "b\nc\n")
        #expect(try Run(["sh", "-c", "\(command) --replay \(scratch["tape"])"]).output == recorded)
    }

    @Test func theGitExampleCommitsWhatWasPicked() throws {
        let scratch = try Scratch()
        let script = """
            cd \(scratch.path); git init -q -b main; git config user.name a; git config user.email a@example.com
            git commit -q --allow-empty -m start; git branch JIRA-1-billing; git branch JIRA-123-billing
            touch 'é *.txt' other.txt
            \(Scratch.projectRoot)/Examples/commit-message/run >/dev/null
            git -c core.quotePath=off show --name-only --format='%D: %s'
            """
        let terminal = try PseudoTerminal(["sh", "-ec", script])
        try terminal.wait(for: "Branch")
        try terminal.type("123 billing\r*\r\rfix\rmend it\r")
        try terminal.wait(for: "Yes")
        try terminal.type("y")
        #expect(try terminal.waitForExit() == 0)
        #expect(terminal.output == "HEAD -> JIRA-123-billing: fix: mend it\n\né *.txt\n")
    }

    @Test(arguments: [
        (#"a\377\n"#, "", " 61 ff\n", " 61 ff 0a\n"),
        (#"a\377\tOne\nb\376\n"#, "--columns --multiple", " 61 ff 0a 62 fe\n", " 61 ff 0a 62 fe 0a\n"),
        (#"a\nb\0c\0"#, "--null --multiple", " 61 0a 62 00 63\n", " 61 0a 62 00 63 00\n"),
    ])
    func theCheckJudgesTheBytesThatArePrinted(lines: String, flags: String, judged: String, printed: String)
        throws
    {
        let scratch = try Scratch()
        let tape = try scratch.write("tape", flags.isEmpty ? "Enter" : "Ctrl+A Enter")
        let choose = "termform choose \(flags) --check 'od -An -tx1 > \(scratch["judged"])' --replay \(tape)"
        #expect(try Run(["sh", "-c", "printf '\(lines)' | \(choose) | od -An -tx1"]).output == printed)
        #expect(try scratch.read("judged") == judged)
    }

    @Test func aTapeChoosesAmongArguments() throws {
        let scratch = try Scratch()
        #expect(
            try termform("choose", "a", "b", "--replay", scratch.write("tape", "Down Enter")).output == "b\n")
    }

    @Test(arguments: [
        ("trail ", "trail "), (" lead", " lead"), ("~$draft", "~$draft"), (" trail  ", "trail"),
    ])
    func aNameThatExistsIsTakenAsTyped(answer: String, name: String) throws {
        let scratch = try Scratch()
        for name in ["trail", "trail ", "lead", " lead", "~$draft"] { try scratch.write(name, "") }
        let input = [Program.termform, "input", "--type", "path", "--exists", "file", "--answer", answer]
        #expect(try Run(["env", "-C", scratch.path] + input).output == scratch[name] + "\n")
    }

    @Test func withNullAnOptionComesOutByteForByte() throws {
        let name = "a\u{1b}[31mb\r\0"
        #expect(try termform("choose", "--null", "--filter", "a", input: name).output == name)
        #expect(try termform("choose", "--null", " ", "--filter=").output == " \0")
        let terminal = try PseudoTerminal(["sh", "-c", #"printf 'a\033[31mb\r\0' | termform choose --null"#])
        try terminal.wait(for: "a�[31mb")
        try terminal.type("\r")
        #expect(try terminal.waitForExit() == 0)
        #expect(terminal.output == name)
    }

    @Test(
        arguments: [
            ("termform choose $odd --filter a", 2, "argument 2 is not UTF-8"),
            ("termform input --answer $odd", 2, "argument 3 is not UTF-8"),
            ("termform run $odd", 2, "argument 2 is not UTF-8"),
            ("V=$odd termform run form", 3, "$V is not UTF-8"),
            ("V=$odd termform input --type password --replay tape", 2, "not set to UTF-8"),
            ("XDG_DATA_HOME=$PWD/$odd termform accounts", 2, "$XDG_DATA_HOME is not UTF-8"),
            ("HOME=/$odd termform input --type path --answer '~/x'", 3, "$HOME is not UTF-8"),
            (
                "mkdir $odd; env -C $odd termform input --type path --answer x", 3,
                "folder's name is not UTF-8"
            ),
        ] as [(String, Int32, String)])
    func whatIsNotUTF8IsRefusedRatherThanRepaired(line: String, status: Int32, words: String) throws {
        let scratch = try Scratch()
        try scratch.write("form", #"{"fields": [{"name": "v", "env": "V"}]}"#)
        try scratch.write("tape", "TypeSecret V Enter")
        let start = #"cd \#(scratch.path) || exit; odd=$(printf 'a\377'); trap 'rm -df $odd' EXIT; "#
        let run = try Run(["sh", "-c", start + line])
        #expect(run.status == status)
        #expect(run.errors.contains(words), "\(run.errors)")
        #expect(run.output == "")
    }

    @Test func aValueAfterAnEqualsSignMayStartWithACombiningMark() throws {
        #expect(try termform("input", "--answer=\u{301}a").output == "\u{301}a\n")
    }

    @Test func aCheckIsRefusedWhereItWouldNotRun() throws {
        let run = try termform("choose", "a", "--filter", "a", "--check", "false")
        #expect(run.errors.contains("--filter and --check cannot be used together"))
    }
}
