import Widgets

/// What has come out of each stage of `debounce` and `removeDuplicates`.
@MainActor final class OperatorTrace: ObservableObject {
    private struct Stage {
        let name: String
        var count = 0
        var latest = ""
    }

    @Published private var stages = ["$text", ".debounce(0.5 s)", ".removeDuplicates()"].map {
        Stage(name: $0)
    }

    static func view(of field: TextField, in form: Form) -> View {
        let trace = OperatorTrace()
        form.keep(
            field.$text.dropFirst()
                .handleEvents(receiveOutput: { trace.record($0, at: 0) })
                .debounce(for: .milliseconds(500), scheduler: form.clock)
                .handleEvents(receiveOutput: { trace.record($0, at: 1) })
                .removeDuplicates()
                .sink { trace.record($0, at: 2) })
        return Label().observing(trace) { $0.text = $1.text }
    }

    private var text: String {
        let lines = stages.map { stage in
            let padding = String(repeating: " ", count: 20 - stage.name.count)
            return stage.name + padding + (stage.count == 0 ? "0" : "\(stage.count) \(quoted(stage.latest))")
        }
        return (lines + ["", lesson]).joined(separator: "\n")
    }

    private var lesson: String {
        switch (stages[0].count, stages[1].count, stages[2].count) {
        case (0, _, _): "Type in Name. Each line counts the values that get through."
        case (_, 0, _): "Every key is a value. debounce holds them until you pause."
        case (_, let paused, let distinct) where paused == distinct:
            "One got through. Now add a letter and delete it, quickly."
        default: "The same text again was dropped: no need to look it up twice."
        }
    }

    private func record(_ text: String, at index: Int) {
        stages[index] = Stage(name: stages[index].name, count: stages[index].count + 1, latest: text)
    }
}
