import Widgets

/// Every control, each wired to a log through `publisher(for:)`.
@MainActor struct Gallery {
    let form: Form
    private let log = EventLog()

    init() {
        let name = TextField("Name")
        let secret = TextField("Secret", isSecure: true)
        let age = NumberField<Int>("Age", rules: [.minimum(0), .maximum(150)])
        let volume = Slider("Volume", value: 30, in: 0...100, step: 10)
        let level = ProgressBar().following(volume.$value) { $0.value = Double($1) / 100 }
        let more = Switch("Lists", isOn: true)
        let size = Select(
            "Size", options: [Choice("small", description: "200 ml"), Choice("large", description: "400 ml")]
        ).shown(when: more.$value)
        let extras = MultiSelect("Extras", options: ["milk", "sugar"]).shown(when: more.$value)
        let ping = Button("Ping")
        name.placeholder = "type here"
        more.help = "Hides the lists below"

        let editor = TextField("Editor").suggestions(["emacs", "nano", "nvim", "vim"])
        let path = PathField("Path", rules: [.exists()])
        let day = DateField("Date")
        let notes = TextArea("Notes")
        let tags = Repeated("Tags", maximum: 3) { TextField("Tag") }
        let pages = [
            Page([name, secret, age, volume, level, more, size, extras, ping]),
            Page([
                Note("Tab completes an editor or a path."), Group("Files", [editor, path]), day, notes, tags,
            ]),
        ]

        form = Form("Controls", submit: "Done", pages: pages)
        form.panes = [
            Pane("Name, through operators", OperatorTrace.view(of: name, in: form)),
            Pane("publisher(for:)", log),
        ]

        for field in [name, secret] {
            watch(field, for: .editingDidBegin, .editingChanged, .editingDidEnd) {
                $0.control.isSecret ? "(hidden)" : quoted($0.value)
            }
        }
        watch(age, for: .editingChanged) { quoted($0.value) }
        watch(editor, for: .editingChanged) { quoted($0.value) }
        watch(path, for: .editingChanged) { quoted($0.control.value) }
        watch(day, for: .editingChanged) { $0.control.value?.description ?? "nil" }
        watch(notes, for: .editingChanged) { quoted($0.value.replacing("\n", with: "\\n")) }
        watch(volume, for: .valueChanged) { "\($0.value)" }
        watch(more, for: .valueChanged) { "\($0.value)" }
        watch(size, for: .valueChanged) { $0.value.map(quoted) ?? "nil" }
        watch(extras, for: .valueChanged) { "\($0.value)" }
        watch(ping, for: .pressed) { _ in "" }
    }

    private func watch<Source: Control, Value>(
        _ control: Source, for events: ControlEvent<Source, Value>...,
        describe: @escaping (Emission<Source, Value>) -> String
    ) {
        let name = (control as? Field)?.label ?? (control as? Button)?.title ?? ""
        for event in events {
            let entries = control.publisher(for: event).map {
                EventLog.Entry(control: name, event: event.name, value: describe($0))
            }
            log.following(entries) { $0.append($1) }
        }
    }
}

/// The end of a text, in quotes.
func quoted(_ text: String) -> String {
    let end = text.suffix(9)
    return "\"\(end.startIndex == text.startIndex ? "" : "…")\(end)\""
}
