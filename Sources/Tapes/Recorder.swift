import Glibc
import Widgets

extension Form {
    /// Writes what the user does to a new tape, with `TypeSecret` in place of each password. The file is
    /// complete after every key, so it survives any end of the form.
    public func record(to path: String) throws(FileFault) {
        let descriptor = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0o600).aboveStandardStreams
        guard descriptor >= 0 else {
            throw FileFault(
                path,
                errno == EEXIST
                    ? "exists already, and is not overwritten; name a new file"
                    : "cannot be written: \(systemError)")
        }
        let recorder = Recorder(form: self, descriptor: descriptor)
        keep(inputEvents.sink(receiveValue: recorder.observe))
        keep($outcome.dropFirst().sink { _ in recorder.write() })
    }
}

/// Turns input into a tape. The last line is rewritten for as long as input carries it on.
@MainActor final class Recorder {
    private enum Line {
        case typing(String)
        case repeated(String, count: Int)
        case secret(Field, replacesText: Bool)
        case other(String)
    }

    /// A shorter gap is left to the tape's own pace.
    private static let shortestPause = TimeSpan.milliseconds(300)
    private static let quotes: [Unicode.Scalar] = ["\"", "'", "`"]

    private unowned let form: Form
    private let descriptor: Int32
    private var line: Line?
    /// The password field that is handling a key, and how it stood before.
    private var secretEdit: (field: Field, text: String, wasValid: Bool, gap: TimeSpan)?
    private var hasFailed = false
    private var hasNotedToday = false
    private var lineStart: off_t = 0
    private var lineEnd: off_t = 0
    private var typedSecrets: Set<ObjectIdentifier> = []
    /// A replay has only the final password, opens no editor, pastes a line at a time, and never acts while a list
    /// loads. Where that could matter, the tape says how it must end.
    private var mayReplayOtherwise = false
    private var lastInput = Instant()
    /// Where each field's latest `TypeSecret` is in the file.
    private var secretPlaces: [ObjectIdentifier: Range<off_t>] = [:]
    private var secretNames: [ObjectIdentifier: String] = [:]

    init(form: Form, descriptor: Int32) {
        self.form = form
        self.descriptor = descriptor
    }

    deinit {
        close(descriptor)
    }

    func observe(_ event: InputEvent) {
        switch event {
        case .willHandle(let input): willHandle(input)
        case .didHandle: noteSecretEdit()
        }
    }

    private func willHandle(_ input: Input) {
        guard input != .resize(form.size) else { return }
        if form.tree.isAwaitingAnswers && !mayReplayOtherwise {
            mayReplayOtherwise = form.fields.contains {
                $0.fieldNode.hasSource && $0.fieldNode.isAwaitingAnswer
            }
        }
        if input == .key(.control("x")) { mayReplayOtherwise = true }
        noteToday()
        let gap = exchange(&lastInput, with: form.clock.now).distance(to: lastInput)
        guard let field = form.focusedControl?.asField, field.isSecret, Self.couldBePartOfText(input) else {
            notePause(gap)
            return note(input)
        }
        secretEdit = (field, field.answerText, field.verdict.isValid, gap)
    }

    /// A date field may come later, with a new row.
    private func noteToday() {
        guard !hasNotedToday else { return }
        hasNotedToday =
            form.focusedControl is DateField || line == nil && form.fields.contains { $0 is DateField }
        if hasNotedToday { start(.other("Set Today \(form.tree.today)")) }
    }

    private func noteSecretEdit() {
        guard let (field, before, wasValid, gap) = secretEdit.take() else { return }
        if case .secret(let current, _)? = line, current === field { return write() }
        guard field.answerText != before else { return noteRepeatable("End") }
        if !typedSecrets.insert(ObjectIdentifier(field)).inserted { mayReplayOtherwise = true }
        if !wasValid { standInForRefusedSecret(of: field) }
        notePause(gap)
        start(.secret(field, replacesText: !before.isEmpty))
    }

    /// A replay has only the final password, which would pass where an earlier one was refused.
    private func standInForRefusedSecret(of field: Field) {
        guard let place = secretPlaces.removeValue(forKey: ObjectIdentifier(field)) else { return }
        let step = (#"Type "?""# + String(repeating: " ", count: place.count)).prefix(place.count)
        pwrite(descriptor, String(step), place.count, place.lowerBound)
    }

    private static func couldBePartOfText(_ input: Input) -> Bool {
        switch input {
        case .key(let key):
            ![.tab, .backTab, .enter, .up, .down, .pageUp, .pageDown, .escape, .control("c"), .control("s")]
                .contains(key)
        case .paste: true
        case .click, .scroll, .resize: false
        }
    }

    private func notePause(_ gap: TimeSpan) {
        guard gap >= Self.shortestPause else { return }
        start(.other("Sleep \(min(gap.magnitude / 100_000_000 * 100, 86_400_000))ms"))
    }

    private func note(_ input: Input) {
        switch input {
        case .key(let key):
            if let scalar = key.typed, key != .space || form.focusedControl is any Editable {
                return noteTyping(scalar)
            }
            noteRepeatable(key.name ?? "Insert")
        case .paste(let text) where text.utf8.count <= Limits.fieldBytes:
            let lines =
                form.focusedControl is TextArea
                ? text.withLineFeeds.utf8.split(separator: 0x0a, omittingEmptySubsequences: false).map {
                    String(Substring($0))
                } : [text]
            // One step for Undo becomes several.
            if lines.count > 1 { mayReplayOtherwise = true }
            start(.other(lines.map { "Paste \(Self.quoted($0.asOneLine))" }.joined(separator: " Enter ")))
        // What was refused is refused again.
        case .paste: start(.other(#"Paste "\#(String(repeating: "x", count: Limits.fieldBytes + 1))""#))
        case .click(let point): start(.other("Click \(point.row + 1) \(point.column + 1)"))
        case .scroll(let rows): noteRepeatable(rows < 0 ? "ScrollUp" : "ScrollDown")
        case .resize(let size): start(.other("Resize \(size.rows) \(size.columns)"))
        }
    }

    private func noteTyping(_ scalar: Unicode.Scalar) {
        guard case .typing(let text)? = line, text.utf8.count < 70 else {
            return start(.typing(String(scalar)))
        }
        line = .typing(text + String(scalar))
        write()
    }

    private func noteRepeatable(_ name: String) {
        guard case .repeated(name, let count)? = line else { return start(.repeated(name, count: 1)) }
        line = .repeated(name, count: count + 1)
        write()
    }

    private func start(_ newLine: Line) {
        lineStart = lineEnd
        line = newLine
        write()
    }

    func write() {
        guard !hasFailed, line != nil else { return }
        let text = text + "\n"
        lineEnd = lineStart + text.utf8.count
        lseek(descriptor, lineStart, SEEK_SET)
        guard (text + ending).write(toDescriptor: descriptor),
            ftruncate(descriptor, lseek(descriptor, 0, SEEK_CUR)) == 0
        else {
            form.banner = Notice("The recording has stopped: \(systemError)", .invalid)
            hasFailed = true
            return
        }
        guard case .secret(let field, _)? = line else { return }
        let end = lineEnd - 1
        secretPlaces[ObjectIdentifier(field)] =
            field.answerText.isEmpty ? nil : end - secretStep(for: field).utf8.count..<end
    }

    private var ending: String {
        guard mayReplayOtherwise else { return "" }
        let step =
            form.outcome == .submitted ? #"Expect submitted "\#(form.fingerprint)""# : "Expect not submitted"
        return step + "  # A replay cannot do exactly what was done, so its ending is checked.\n"
    }

    private var text: String {
        switch line {
        case .typing(let text): "Type \(Self.quoted(text))"
        case .repeated(let name, let count): count == 1 ? name : "\(name) \(count)"
        case .secret(let field, let replacesText):
            (replacesText ? "End Ctrl+U " : "")
                + (field.answerText.isEmpty ? "End" : secretStep(for: field))
        case .other(let text): text
        case nil: ""
        }
    }

    private func secretStep(for field: Field) -> String { "TypeSecret \(secretName(for: field))" }

    /// The label in capitals. A repeat of a password shares the password's name.
    private func secretName(for field: Field) -> String {
        let owner =
            field.fieldNode.dependencies.first { $0.isSecret && $0.text == field.answerText }
            ?? field.fieldNode
        if let known = secretNames[ObjectIdentifier(owner)] { return known }
        let words = owner.label.uppercased().split { !$0.isASCII || !$0.isLetter }
        var name = words.isEmpty ? "SECRET" : words.joined(separator: "_")
        if secretNames.values.contains(name) { name += "_\(secretNames.count + 1)" }
        secretNames[ObjectIdentifier(owner)] = name
        return name
    }

    /// Tapes have no escapes, so text with all three quotes in it becomes strings that touch.
    private static func quoted(_ text: String) -> String {
        if let quote = quotes.first(where: { !text.unicodeScalars.contains($0) }) {
            return "\(quote)\(text)\(quote)"
        }
        let pieces = text.unicodeScalars.split(separator: "\"", omittingEmptySubsequences: false)
        return pieces.map { "\"\(String($0))\"" }.joined(separator: "'\"'")
    }
}
