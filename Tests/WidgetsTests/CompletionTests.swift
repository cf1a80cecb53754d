import Foundation
import TestSupport
import Testing
import Widgets

@MainActor struct CompletionTests {
    let scratch: Scratch
    let after = TextField("After")

    init() throws {
        scratch = try Scratch()
        try FileManager.default.createDirectory(atPath: scratch["keys"], withIntermediateDirectories: false)
        for name in ["keys/id_rsa", "keys/id_rsa.pub", "keys/.hidden", "notes é.txt"] {
            try scratch.write(name, "")
        }
    }

    @Test(arguments: [
        ("k\t", "keys/", true), ("k\t\t", "keys/id_rsa", true), ("k\t\t\t", "keys/id_rsa", false),
        ("keys/.\t", "keys/.hidden", true), ("n\t", "notes é.txt", true), ("zz\t", "zz", false),
    ])
    func tabCompletesAPathAndMovesOnWhenThereIsNothingToAdd(keys: String, expected: String, stays: Bool) {
        let path = PathField("Path", text: scratch.path + "/")
        Replay(Form("Paths", [path, after])).play(.type(keys))
        #expect(path.text == scratch[expected])
        #expect(path.isFocused == stays)
    }

    @Test func aCompletedNameKeepsItsLastSpace() throws {
        let name = try scratch.write("x ", "")
        let path = PathField("Path", text: scratch.path + "/", rules: [.exists(.file)])
        let replay = Replay(Form("Paths", [path]))
        replay.play("x\t\r\r")
        #expect(path.value == name)
        #expect(replay.form.outcome == .submitted)
    }

    @Test func theHintsSayHowToChooseAmongSeveral() {
        let replay = Replay(Form("Shells", [TextField("Shell").suggestions(["bash", "busybox"])]))
        replay.play("b")
        #expect(replay.screen.contains("type on to narrow"))
        replay.play("a")
        #expect(replay.screen.contains("Tab complete"))
    }

    @Test func tabPassesThroughADefault() {
        let path = PathField("Path", text: scratch["key"])
        Replay(Form("Paths", [path, after])).play("\t")
        #expect(path.value == scratch["key"])
    }

    @Test func aPathIsAbsolute() {
        let (here, home) = (
            FileManager.default.currentDirectoryPath, ProcessInfo.processInfo.environment["HOME"] ?? ""
        )
        let values = ["./a//b/ ", "~/x", "/a/../b", "~root"].map { PathField("Path", text: $0).value }
        #expect(values == ["\(here)/a/b", "\(home)/x", "/a/../b", "/root"])
        #expect(PathField("Path", text: "/\u{301}a").value == "/\u{301}a")
        #expect(PathField("Path", text: "~no-such-user/x").verdict.fault?.contains("no user") == true)
    }

    @Test func existenceIsJudgedAgainOnSubmitting() throws {
        #expect(
            PathField("Path", text: scratch["keys"], rules: [.exists(.file)]).verdict.fault
                == "must be a file, not a folder")
        let replay = Replay(
            Form("Paths", [PathField("Path", text: scratch["keys/id_rsa"], rules: [.exists(.file)])]))
        try FileManager.default.removeItem(atPath: scratch["keys/id_rsa"])
        replay.submit()
        #expect(replay.screen.contains("Path: does not exist"))
    }

    @Test func suggestionsAreOfferedAndNeverRequired() {
        let editor = TextField("Editor").suggestions(["nvim", "nano", "nvi"])
        let replay = Replay(Form("Editors", [editor, after]))
        replay.play("n")
        #expect(replay.screen.contains("nano"))
        replay.play("v\tx\r\r\r")
        #expect(editor.value == "nvix")
        #expect(replay.form.outcome == .submitted)
    }

    @Test func aDerivedDefaultFollowsUntilItIsEdited() {
        let (title, slug) = (TextField("Title"), TextField("Slug"))
        slug.derivesDefault(dependingOn: [title]) { clock in
            Result.Publisher(FormValue.string(title.value.lowercased())).delay(for: 1, scheduler: clock)
        }
        let replay = Replay(Form("Post", [title, slug]))
        replay.play("Hi", .wait(2))
        #expect(slug.value == "hi")
        replay.play("!\t-1", .wait(2))
        #expect(slug.value == "hi!-1")
        replay.play(.press(.backTab), "?", .press(.control("s")), .wait(2))
        #expect(replay.form.values.json == #"{"Title":"Hi!?","Slug":"hi!-1"}"#)
        #expect(replay.form.outcome == .submitted)
    }

    @Test func aListCanDeriveItsDefaultBeforeItIsGivenItsOptions() async {
        let branch = Select<String>("Branch")
            .derivesDefault(dependingOn: []) { _ in Result.Publisher(FormValue.string("main")) }
            .options { ["dev", "main"] }
        let form = Form("Push", [branch])
        await Replay(form).submit()
        #expect(branch.value == "main")
        #expect(form.outcome == .submitted)
    }
}
