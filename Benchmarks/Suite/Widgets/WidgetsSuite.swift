import Glibc
import Widgets

/// From a key to a finished screen, in memory, at the stated size and at a tenth of it.
@MainActor enum WidgetsSuite {
    private final class Model: ObservableObject {
        @Published var name = ""
    }

    private static let frame = 1000.0 / 60

    static func run() {
        Report.table("Work", "ms", "At a tenth of the size", "Growth", "Target")
        report("A key in a form of 1,000 fields", size: 1000, limit: frame / 3) { count in
            let replay = Replay(
                Form(
                    "Fields",
                    (0..<count).map { TextField("Field \($0)", rules: [.required, .maxLength(500)]) }))
            replay.play(.press(.tab, times: count / 2))
            return keyCost(in: replay)
        }
        for (name, unit) in [("ASCII", "lorem ipsu"), ("mixed scripts", "é日👍 ")] {
            report("A key amid 100 kB of \(name)", size: 10_000, limit: frame / 3) { count in
                let field = TextField(
                    "Text", text: String(repeating: unit, count: count),
                    rules: [.required, .maxLength(9 * count)])
                let replay = Replay(Form("Long", [field]))
                replay.play(.press(.left, times: 500))
                return keyCost(in: replay)
            }
        }
        for (name, unit) in [("short lines", "lorem ips\n"), ("one paragraph", "é日 lore")] {
            report("A key amid a text area of 1 MiB, in \(name)", size: 104_000, limit: frame / 3) { count in
                let replay = Replay(
                    Form("Area", [TextArea("Text", text: String(repeating: unit, count: count))]))
                replay.play(.press(.up, times: 30))
                return keyCost(in: replay)
            }
        }
        for addsRows in [false, true] {
            report(
                addsRows ? "Adding a row to 1,000" : "A key in a form of 1,000 rows", size: 1000,
                limit: frame / 3
            ) { count in
                let rows = Repeated("Users", count: count) {
                    Group([TextField("Name", rules: [.required]), PathField("Key")])
                }
                let replay = Replay(Form("Rows", [rows]))
                guard addsRows else { return keyCost(in: replay) }
                return Cost(count: 5) { count in
                    for _ in 0..<count {
                        replay.form.focusedControl = rows.addButton
                        replay.play("\r")
                        consume(replay.screen)
                    }
                }
            }
        }
        reportTypedForms()
        report("A key at the end of a line of 1 MB", size: 100_000, limit: frame / 3) { count in
            keyCost(
                in: Replay(
                    Form("Long", [TextField("Text", text: String(repeating: "lorem ipsu", count: count))])))
        }
        report("A 100 kB paste, from its bytes", size: 10_000, limit: frame) { count in
            let bytes = Array("\u{1b}[200~\(String(repeating: "lorem ipsu", count: count))\u{1b}[201~".utf8)
            return Cost(count: 1) { _ in
                var decoder = KeyDecoder()
                let replay = Replay(Form("Paste", [TextField("Text", rules: [.required])]))
                replay.play(decoder.decode(bytes).map { .input($0) })
                precondition(replay.screen.contains("ipsu"))
            }
        }
        report("The first key that filters 100,000 options", size: 100_000, limit: 2 * frame) { count in
            let options = (0..<count).map { "Option number \($0 &* 7919 % 1_000_003)" }
            // The search is on other threads.
            return Cost(count: 1, clock: CLOCK_MONOTONIC) { _ in
                let replay = Replay(Form("List", [Select("List", options: options)]))
                replay.play("7")
                consume(replay.screen)
            }
        }
    }

    private static func reportTypedForms() {
        struct Variable {
            var name = "name"
            var number = 1
        }
        struct Plan {
            var variables: [Variable]
        }
        let build = { (count: Int) in
            TypedForm("Plan", editing: Plan(variables: Array(repeating: Variable(), count: count))) { plan in
                Repeated("Variables", plan.variables, new: Variable()) { variable in
                    TextField("Name", variable.name, rules: [.required])
                    NumberField("Number", variable.number)
                }
            }
        }
        report("A key in a typed form of 1,000 rows", size: 1000, limit: frame / 3) { count in
            keyCost(in: Replay(build(count).form))
        }
        report("Building and submitting that form", size: 1000, limit: 6 * frame) { count in
            Cost(count: 1) { _ in
                let typed = build(count)
                Replay(typed.form).play(.press(.control("s")))
                precondition(typed.result?.variables.count == count)
            }
        }
        report("1,000 values through a binding to a model", size: 1000, limit: frame) { count in
            let (model, field) = (Model(), TextField("Name", rules: [.required]))
            field.bind(to: model, \.name)
            let replay = Replay(Form("Bound", [field]))
            return Cost(count: 1) { _ in
                for number in 0..<count {
                    model.name = "name \(number)"
                    replay.play(.wait(.zero))
                }
                precondition(replay.screen.contains(model.name))
            }
        }
    }

    private static func keyCost(in replay: Replay) -> Cost {
        Cost(count: 20) { count in
            for _ in 0..<count {
                replay.play("x")
                consume(replay.screen)
            }
        }
    }

    private static func report(_ name: String, size: Int, limit: Double, _ measure: (Int) -> Cost) {
        let (full, tenth) = (measure(size).milliseconds, measure(size / 10).milliseconds)
        let verdict = Report.verdict(
            "\(limit.short) ms, growth 12×", isMet: full <= limit && full / tenth <= 12)
        Report.row(name, full.short, tenth.short, "\((full / tenth).short)×", verdict)
    }
}
