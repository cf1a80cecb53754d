import Observation
import TestSupport
import Testing
import Widgets

@MainActor struct TypedFormTests {
    enum Stage: CaseIterable { case test, live }

    struct Server: Equatable {
        var host = "localhost"
        var port = 80
    }

    struct Plan: Equatable {
        var stage = Stage.test
        var ticket: String?
        var server = Server()
        var tags = ["a"]
        var mirrors: [Server] = []
    }

    private func form(_ plan: Plan = Plan()) -> TypedForm<Plan> {
        TypedForm("Plan", editing: plan) { plan in
            TextField("Ticket", plan.ticket, rules: [.required, .minLength(3)]).shown(when: plan.stage) {
                $0 == .live
            }
            Select("Stage", plan.stage)
            Group("Server", plan.server) { server in
                TextField("Host", server.host)
                NumberField("Port", server.port).check(using: plan.stage) {
                    $1 == .live && $0 == 80 ? .invalid("not 80") : .valid
                }
            }
            Repeated("Tags", plan.tags, new: "") { TextField("Tag", $0) }
            Repeated("Mirrors", plan.mirrors, new: Server(port: 8)) { TextField("Host", $0.host) }
        }
    }

    @Test func theValueComesBackTypedAndNamedByItsProperties() async {
        let typed = form()
        await Replay(typed.form).play("\r!\r\r\r\rb\r\t\r?", .press(.control("s")), .wait(1))
        let mirror = Server(host: "localhost?", port: 8)
        #expect(
            typed.result == Plan(server: Server(host: "localhost!"), tags: ["a", "b"], mirrors: [mirror]))
        let json =
            #"{"stage":"test","server":{"host":"localhost!","port":80},"tags":["a","b"],"mirrors":[{"host":"localhost?"}]}"#
        #expect(typed.form.values.json == json)
    }

    @Test func aPropertyThatIsNotOptionalIsRequiredAndChecksFollowOthers() async {
        let typed = form()
        let replay = Replay(typed.form, size: Size(rows: 50, columns: 80))
        await replay.play("live\r\r", .wait(1))
        #expect(replay.screen.contains("not 80"))
        await replay.play(.press(.control("u")), .press(.control("s")))
        #expect(typed.form.fields.compactMap(\.verdict.fault) == ["required", "required"])
        #expect(typed.result == nil)
    }

    @Test func aHiddenFieldsValueNeverReachesTheResult() async {
        let typed = form(Plan(stage: .live))
        await Replay(typed.form).play("x\rtest", .press(.control("s")), .wait(1))
        #expect(typed.result == Plan())
    }

    @Test func anErrorOnSubmittingIsShownAndNothingIsLost() async {
        let tries = Shared<[String]>([])
        let typed = form().onSubmit { plan, progress in
            progress.report("Sending", fraction: 0.5)
            tries.update { $0.append(plan.server.host) }
            if tries.value.count == 1 { throw Refusal("The server is busy.") }
        }
        let replay = Replay(typed.form)
        await replay.play("\r!", .press(.control("s")), .wait(1))
        #expect(replay.screen.contains("The server is busy."))
        await replay.play(.press(.control("s")), .wait(1))
        #expect(tries.value == ["localhost!", "localhost!"])
        #expect(typed.result?.server.host == "localhost!")
    }

    @Test func theResultIsWhatWasCheckedWhateverIsWrittenDuringSaving() throws {
        let typed = TypedForm("Server", editing: Server()) { TextField("Host", $0.host, rules: [.required]) }
        typed.form.onSubmit { [clock = typed.form.clock] in
            Just<Verdict>(.valid).delay(for: 1, scheduler: clock)
        }
        let replay = Replay(typed.form)
        replay.play(.press(.control("s")))
        try typed.form.fields[0].accept("")
        replay.play(.wait(2))
        #expect(typed.result == Server())
    }

    @Test func aBuilderTakesIfAndForAndPages() {
        let form = Form("Builder") {
            for number in 1...2 { TextField("F\(number)") }
            Page("More") {
                if Stage.allCases.isEmpty { Note("None") } else { Switch("Some") }
            }
        }
        #expect(form.pages.map(\.views.count) == [2, 1])
    }
}

@MainActor struct ModelBindingTests {
    final class Publishing: ObservableObject {
        @Published var name = "A" { didSet { if name != name.uppercased() { name = name.uppercased() } } }
        @Published var count = 1 { didSet { if count > 10 { count = 10 } } }
    }

    @Observable final class Observed {
        var name = "A" { didSet { if name != name.uppercased() { name = name.uppercased() } } }
        var count = 1 { didSet { if count > 10 { count = 10 } } }
    }

    @Test func aPublishedModelIsKeptInStep() {
        check(Publishing(), \.name, \.count)
    }

    @Test func anObservableModelIsKeptInStep() {
        check(Observed(), \.name, \.count)
    }

    private func check<Model: AnyObject>(
        _ model: Model, _ name: ReferenceWritableKeyPath<Model, String>,
        _ count: ReferenceWritableKeyPath<Model, Int>
    ) {
        let (text, number) = (
            TextField("Name").bind(to: model, name), NumberField<Int>("Count").bind(to: model, count)
        )
        let replay = Replay(Form("Model", [text, number]))
        replay.play(.press(.home), "bc\t", .press(.backspace), "999")
        #expect([text.text, model[keyPath: name]] == ["BCA", "BCA"])
        #expect([number.value, model[keyPath: count]] == [10, 10])
        for word in ["x", "y"] {
            model[keyPath: name] = word
            replay.play(.wait(0))
            #expect(text.text == word.uppercased())
        }
    }
}
