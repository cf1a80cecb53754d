import SignalsTesting
import TestSupport
import Testing
import Widgets

/// Views that come and go, nest, and serve more than once.
@MainActor struct TreeTests {
    let flag = Switch("TLS")
    let certificate = TextField("Certificate", rules: [.required])

    init() {
        certificate.shown(when: flag.$value).check { Just<Verdict>($0 == "bad" ? .invalid("no") : .valid) }
    }

    @Test(arguments: [true, false]) func fieldsWorkInASecondFormAsInTheFirst(firstHasEnded: Bool) {
        let first = Replay(Form("First", [flag, certificate]))
        if firstHasEnded { first.submit() }
        let second = Replay(Form("Second", [flag, certificate]))
        second.play(" \r\r\r")
        #expect(second.screen.contains("Certificate: required"))
        second.play("bad\r\r", .wait(1))
        #expect(second.screen.contains("Certificate: no"))

        let again = Replay(first.form)
        again.submit()
        #expect(again.screen.contains("Certificate: no"))
        #expect(first.form.outcome == nil)
    }

    @Test func aLabelThatIsUsedTwiceDoesNotTrapTheFocus() {
        let (gap, first, second) = (Label(""), TextField("First"), TextField("Second"))
        let replay = Replay(Form("Gaps", [gap, first, gap, Group([gap, second]), gap]))
        replay.play("a\tb", .press(.backTab), "c\r\r\r")
        #expect(replay.form.values.json == #"{"First":"ac","Second":"b"}"#)
        #expect(replay.form.outcome == .submitted)
    }

    @Test func aFormThatHasEndedOpensAgainWithItsValuesAndItsAction() {
        let form = Form("Again", [flag, certificate])
        var saved: [String] = []
        form.onSubmit { [certificate] in
            saved.append(certificate.value)
            return Just<Verdict>(.valid)
        }
        Replay(form).play(" \ra\r\r", .wait(1))
        Replay(form).play("\rb\r\r", .wait(1))
        #expect(saved == ["a", "ab"])
    }

    @Test func valuesNestAsGroupsAndRowsDo() throws {
        let users = Repeated("Users", count: 2) { Group([TextField("Name").named("name")]) }.named("users")
        let form = Form("Nested", [Group("Server", [flag, certificate]).named("server"), users])
        Replay(form).play("\tada\rgrace")
        #expect(form.values.json == #"{"server":{"TLS":false},"users":[{"name":"ada"},{"name":"grace"}]}"#)
        #expect(
            form.fields.map(\.path) == ["server.TLS", "server.Certificate", "users[0].name", "users[1].name"])
        users.remove(users.views[0])
        #expect(form.fields.last?.path == "users[0].name")
    }

    @Test func theFocusAndValidityFollowFieldsThatComeAndGo() {
        let (name, last) = (TextField("Name", rules: [.required]), TextField("Last"))
        let replay = Replay(Form("Live", [flag, last]))
        replay.form.pages[0].insert(name, at: 1)
        replay.play("\t")
        #expect(name.isFocused)
        #expect(!replay.form.isValid)
        replay.form.pages[0].remove(name)
        #expect(last.isFocused)
        #expect(!name.isFocused)
        #expect(replay.form.isValid)
    }

    @Test func aRemovedRowStopsItsCheckAndIsFreed() {
        var stops = 0
        let news = PassthroughSubject<Bool, Never>()
        let rows = Repeated("Rows") { [flag] in
            let field = TextField("Name", text: "x", rules: [Rule.required.dependingOn(flag)])
            field.check { _ in
                Empty<Verdict, Never>(completeImmediately: false).handleEvents(receiveCancel: { stops += 1 })
            }
            return Group([field.shown(when: news), Label().following(news) { $0.text = "\($1)" }])
        }
        let replay = Replay(Form("Rows", [flag, rows]))
        weak let row = rows.addRow()
        weak let field = replay.form.fields.last
        weak let node = field?.node
        replay.play("\t", .wait(1))
        rows.views.forEach(rows.remove)
        #expect(stops == 1)
        #expect(row == nil)
        #expect(field == nil)
        #expect(node == nil)
        #expect(replay.form.isValid)
    }

    @Test func answersNeedNoScreenAndFillRows() async {
        let users = Repeated("users") { Group([TextField("name", rules: [.required])]) }
        let form = Form("Answers", [users])
        let rows = ["ada", ""].map { FormValue.object([.init(key: "name", value: .string($0))]) }
        let delivery = Delivery(of: .object([.init(key: "users", value: .array(rows))]), to: form.tree.root)
        #expect((delivery.strays + delivery.misfits).isEmpty)
        #expect(await form.tree.submitUnattended().map(\.path) == ["users[1].name"])
    }
}
