import TestSupport
import Widgets

/// A form of random fields, and random things to do to it.
@MainActor final class RandomForm {
    let replay: Replay
    private(set) var specimens: [any Specimen] = []
    /// Called when the submit action starts.
    var onSave: () -> Void = {}
    private(set) var isSaving = false

    private var random: SeededRandom
    private let clock = FormClock()
    private let page = Page([])
    private let group = Group("Group", [])
    private var rows: Repeated?

    init(seed: Int) {
        random = SeededRandom(seed: seed)
        let form = Form("Random", clock: clock, pages: [page])
        replay = Replay(form, size: Size(rows: 80, columns: 56))
        let rows = Repeated("Rows") { [unowned self] in Group([makeField()]) }
        rows.canAddRow = { [unowned self] in specimens.count < 8 }
        self.rows = rows
        for view in [makeField(), group, makeField(), rows] { page.append(view) }
        form.focusedControl = specimens[0].field
        form.onSubmit { [unowned self] in
            isSaving = true
            onSave()
            return Just<Verdict>(random.number(0...2) == 0 ? .failed("Not saved.") : .valid)
                .delay(for: .milliseconds(random.number(0...1500)), scheduler: clock)
                .handleEvents(receiveOutput: { [unowned self] _ in isSaving = false })
        }
    }

    var form: Form { replay.form }

    /// Does one random thing, and returns whether enough time has passed for every check to have answered.
    func step() -> Bool {
        // More lines than are in view could not be read from the top.
        for case let area as TextArea in form.fields where area.text.count(where: \.isNewline) > 1 {
            area.text = ""
        }
        switch random.number(0...19) {
        case 0...2: type()
        case 3...7: replay.play(.press(random.pick(Self.keys)))
        case 8...11: random.pick(specimens).write(using: &random)
        case 12: replay.play(.wait(.milliseconds(random.number(0...700))))
        case 13:
            replay.play(.wait(60))
            return true
        case 14: add()
        case 15: remove()
        case 16: random.pick([group, random.pick(specimens).field]).isHidden.toggle()
        case 17: replay.play(.click(Point(row: random.number(5...45), column: random.number(0...43))))
        default:
            form.focusedControl = form.submitButton
            replay.play(.press(.enter))
        }
        return false
    }

    private static let keys: [Key] = [
        .tab, .tab, .backTab, .enter, .up, .down, .left, .right, .home, .end, .backspace, .delete, .space,
        .control("w"), .control("u"), .control("_"), .control("a"), .control("s"),
    ]

    private func type() {
        // A longer text would scroll, and could not be read whole.
        if let area = form.focusedControl as? TextArea, area.value.count > 3 { return area.value = "" }
        guard (form.focusedControl as? Field)?.answerText.count ?? 0 < 6 else {
            return replay.play(.press(.end), .press(.control("u")))
        }
        let text = random.pick(["a", "b", "x", "1", "99", "日"])
        replay.play(random.pick([.type(text), .type(text), .paste(text), .paste("a\nb")]))
    }

    private func makeField() -> Field {
        let specimen = Kinds.specimen(label: "F\(specimens.count):", using: &random)
        let earlier = specimens.isEmpty || random.number(0...1) == 0 ? nil : random.pick(specimens)
        if random.number(0...2) == 0 { specimen.addCheck(reading: earlier, on: clock, using: &random) }
        if let toggle = earlier?.field as? Switch { specimen.field.shown(when: toggle.$value) }
        specimens.append(specimen)
        return specimen.field
    }

    private func add() {
        guard specimens.count < 8 else { return group.append(random.pick(specimens).field) }
        if random.number(0...2) == 0 {
            rows?.addRow()
        } else {
            random.pick([page, group]).insert(makeField(), at: random.number(0...3))
        }
    }

    private func remove() {
        let container = random.pick([page, group, rows ?? group])
        let candidates = container.views.filter { $0 !== group && $0 !== rows }
        if !candidates.isEmpty { container.remove(random.pick(candidates)) }
    }
}
