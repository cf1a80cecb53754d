import SignalsTesting
import Testing
import Widgets

@MainActor struct ListTests {
    private static let branches = [
        "dev", "main", "JIRA-1-billing", "JIRA-123-billing", "São Paulo", "eu-west-1",
    ]

    /// Plays what a terminal would send.
    private func play(_ keys: String, on replay: Replay) {
        for piece in keys.split(separator: "|", omittingEmptySubsequences: false) {
            var decoder = KeyDecoder()
            replay.play((decoder.decode(piece.utf8) + decoder.timeOut()).map { .input($0) })
        }
    }

    @Test(
        arguments: [
            ("123 billing\r", "JIRA-123-billing"), ("\u{e}\u{e}\t", "JIRA-123-billing"), ("\t", "main"),
            (String(repeating: "\u{1b}[B", count: 9) + "\r", "eu-west-1"), ("\u{10}\u{10}\u{10}\r", "dev"),
            ("d\u{7f}\u{7f}\r", "main"), ("dev\u{1b}|\r", "main"), ("sao\r", "São Paulo"),
            ("euw1\t", "eu-west-1"),
            ("bill\u{1b}[B \r", "JIRA-123-billing"), ("\u{1b}[3~\t", nil), ("\u{1b}[3~\r", "main"),
        ] as [(String, String?)])
    func aSelectSubmitsWhatWasPointedAt(keys: String, expected: String?) {
        let select = Select("Branch", options: Self.branches, value: "main")
        let replay = Replay(Form("Select", [select]))
        play(keys + "\r", on: replay)
        #expect(select.value == expected)
        #expect(replay.form.outcome == .submitted)
    }

    @Test(arguments: ["zzz\r\r\r", "zzz\t\r", "zzz\u{13}", "dzz\t\r"])
    func aFilterThatMatchesNothingHoldsTheFormBack(
        keys: String
    ) {
        let replay = Replay(Form("Select", [Select("Branch", options: Self.branches, value: "main")]))
        play(keys, on: replay)
        #expect(replay.form.outcome == nil)
        #expect(replay.screen.contains("nothing matches '"))
        play("\u{1b}|\r\r", on: replay)
        #expect(replay.form.values.json == #"{"Branch":"main"}"#)
        #expect(replay.form.outcome == .submitted)
    }

    @Test(arguments: [
        ("sudo\rdocker\r", ["docker", "sudo"]), ("sudo\rsudo\r", ["sudo"]), ("sudo\r ", []),
        ("su do\r", ["sudo"]),
        ("\u{1}", ["adm", "docker", "sudo"]), ("\u{1}\u{1}", []), ("do\u{1}\u{1b}|", ["docker", "sudo"]),
        (" \u{1b}[B\u{1b}[B\u{1b}[B ", ["adm", "sudo"]), (" \u{7f}", ["adm"]),
    ])
    func aMultiSelectKeepsEveryTick(keys: String, expected: [String]) {
        let list = MultiSelect("Groups", options: ["adm", "docker", "sudo"])
        play(keys, on: Replay(Form("List", [list])))
        #expect(list.value == expected)
        #expect(list.isFocused)
    }

    @Test func aClickTicksAndAnswersNameValuesOrLabels() throws {
        let list = MultiSelect(
            "Fruit", options: [Choice("a", label: "Apple"), Choice("p", label: "Pear, green"), Choice("d")])
        let replay = Replay(Form("List", [list]))
        replay.play(.click(try #require(replay.screen.position(of: "Pear"))))
        #expect(list.value == ["p"])
        try list.accept("D, pear, green,a")
        #expect(list.value == ["a", "p", "d"])
        #expect(throws: Refusal("'Aple' is not an option; did you mean 'Apple'?")) { try list.accept("Aple") }
    }

    @Test func answeringWithWhatWasKeptClearsTheFaultOfALateAnswer() async throws {
        let list = MultiSelect<String>("Tags").options { ["a", "b"] }
        let replay = Replay(Form("Post", [list]))
        try list.fieldNode.accept(.array([.string("a"), .string("zz")]))
        await replay.play(.wait(1))
        #expect(list.verdict.fault?.contains("'zz' is not an option") == true)
        #expect(list.value == ["a"])
        try list.accept("a")
        await replay.play(.wait(1))
        #expect(list.verdict.isValid)
        #expect(list.value == ["a"])
    }

    @Test func aSelectHoldsAnyTypeOfValue() {
        enum Size: CaseIterable { case small, large }
        let size = Select("Size", options: Size.allCases)
        Replay(Form("Sizes", [size])).play("la\r")
        #expect(size.value == .large)
    }

    @Test func aDisabledOptionIsNeverSubmitted() {
        let options = [Choice("prod", isDisabled: true), Choice("prod-old")]
        let (select, several) = (Select("One", options: options), MultiSelect("Several", options: options))
        let replay = Replay(Form("Disabled", [several, select]))
        replay.play(" \u{1}\tprod\r\u{13}")
        #expect(several.value == ["prod-old"])
        #expect(replay.screen.contains("One: 'prod' cannot be chosen"))
    }

    @Test(arguments: [200, 80, 40]) func optionsThatStartAlikeAreToldApart(columns: Int) {
        let folder = "Sources/Application/Features/Billing/Invoices/Rendering/Templates/Regional/"
        let select = Select("File", options: [folder + "Danish.swift", folder + "Finnish.swift"])
        let screen = Replay(Form("Files", [select]), size: Size(rows: 24, columns: columns)).screen
        #expect(screen.contains("Danish"))
        #expect(screen.contains("Finnish"))
        #expect(screen.contains(folder) == (columns == 200))
    }

    @Test func aListOpensIntoTheRoomThereIsAndMarksWhatMatched() throws {
        let select = Select(
            "Item", options: (1...40).map { Choice("item-\($0)", description: "about \($0)") })
        let replay = Replay(Form("Room", [select, TextField("After")]), size: Size(rows: 60, columns: 80))
        #expect(replay.screen.contains("about 40"))
        replay.play("40")
        #expect(replay.screen.contains("1 of 40"))
        let start = try #require(replay.screen.position(of: "item-40"))
        let roles = (4...6).map { replay.screen.role(at: Point(row: start.row, column: start.column + $0)) }
        #expect(roles == [.focus, .match, .match])
        replay.play("\r")
        #expect(!replay.screen.contains("about"))
    }

    @Test func aKeyActsOnTheWholeFilterInAListThatIsSearchedInTheBackground() {
        let select = Select("Number", options: Array(0..<6000))
        let form = Form("Long", [select])
        let replay = Replay(form)
        // No time passes between these, so no search has ended when Enter comes.
        for key in ["5", "9", "9", "1", .enter, .enter] as [Key] { form.handle(.key(key)) }
        replay.play(.wait(0))
        #expect(select.value == 5991)
        #expect(form.outcome == .submitted)
    }
}

@MainActor struct LiveOptionTests {
    let region = Select("Region", options: ["north", "south", "nowhere"], rules: [.required])
    let city = Select<String>("City", rules: [.required])
    let note = TextField("Note")
    let replay: Replay

    init() {
        city.options(dependingOn: [region]) { [region] clock in
            let cities = ["north": ["Oslo", "Bergen"], "south": ["Rome", "Bari"]][region.value ?? ""]
            return Result.Publisher(
                cities.map { .success($0.map { Choice($0) }) } ?? .failure(Refusal("no map"))
            )
            .delay(for: 1, scheduler: clock)
        }
        replay = Replay(Form("Places", [region, city, note]))
    }

    @Test func keysTypedWhileAListLoadsAreKeptAndAppliedToIt() {
        replay.play("south\rbari\rhello\r\r")
        #expect(replay.screen.contains("loading"))
        replay.play(.wait(1))
        #expect(replay.form.values.json == #"{"Region":"south","City":"Bari","Note":"hello"}"#)
        #expect(replay.form.outcome == .submitted)
    }

    @Test func aDefaultThatArrivesLateIsNoEditAndLeavesTheFilterAlone() throws {
        region.value = "south"
        try city.accept("rome")
        replay.play("\rbari\rhi", .press(.control("s")), .wait(1))
        #expect(replay.form.values.json == #"{"Region":"south","City":"Bari","Note":"hi"}"#)
        #expect(replay.form.outcome == .submitted)
    }

    @Test func keysWaitForAListWhoseFieldIsStillBeingChecked() {
        region.check { [clock = replay.form.clock] _ in Just<Verdict>(.valid).delay(for: 1, scheduler: clock)
        }
        replay.play("south\r", .press(.down), "\rhi", .wait(5))
        #expect(replay.form.values.json == #"{"Region":"south","City":"Bari","Note":"hi"}"#)
    }

    @Test func earlierOptionsAreNeverShownOrSubmitted() {
        replay.play("\r", .wait(1), "\r", .press(.backTab, times: 2), .press(.down), "\t")
        #expect(!replay.screen.contains("Bergen"))
        replay.play("\t", .press(.control("s")), .wait(1))
        #expect(replay.screen.contains("City: 'Oslo' is not an option"))
    }

    @Test func aListSaysWhatItWaitsForAndWhyItFailed() {
        replay.play("\t")
        #expect(replay.screen.contains("answer Region first"))
        replay.play(.press(.backTab), "nowhere\rx\rsecret", .wait(1))
        #expect(replay.screen.contains("loading"))
        replay.play(.wait(1))
        #expect(replay.screen.contains("no map"))
        #expect(!replay.screen.contains("secret"))
    }

    @Test func anAsyncSourceFollowsAnotherField() async {
        let sizes = MultiSelect<Int>("Sizes").options(using: note) { [$0.count, 99] }
        replay.form.pages[0].append(sizes)
        note.value = "abc"
        await replay.play(.wait(0))
        #expect(sizes.options == [3, 99])
    }
}
