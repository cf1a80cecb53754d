import Glibc

/// The terminal as a teletype: it prints lines with no escape sequence, and reads lines. It echoes keys
/// itself as each prompt takes them, since the kernel would echo a password that was typed ahead.
@MainActor final class LineTerminal {
    struct Line {
        let text: String
        /// Whether some of what was typed had to be dropped.
        let isTooLong: Bool
    }

    private let form: Form
    private let terminal: TTY
    private var decoder = KeyDecoder()
    private var inputs: ArraySlice<Input> = []
    private var hasHungUp = false
    private lazy var time = RealTime(form.clock)

    init(for form: Form) throws(FormError) {
        self.form = form
        do { terminal = try TTY() } catch { throw FormError(error) }
        terminal.onBytes = { [unowned self] bytes in time.turn { inputs += decoder.decode(bytes) } }
        terminal.onHangUp = { [unowned self] in time.turn { hasHungUp = true } }
        terminal.onResume = { [unowned self] in takeOver() }
        terminal.onFatalSignal = { [unowned self] in
            form.end(.interrupted)
            terminal.write("\n")
            close()
        }
        takeOver()
        terminal.startReading()
    }

    func say(_ line: String) {
        terminal.write(line.printable + "\n")
    }

    /// Returns `nil` once input or the form has ended.
    func ask(_ prompt: String, isSecret: Bool = false) async -> Line? {
        // A terminal that had echo off, such as an editor's, shows what is typed by itself.
        let echoes = !isSecret && terminal.original.c_lflag & tcflag_t(ECHO) != 0
        var (line, echo) = (LineEditor(), prompt.printable)
        var isTooLong = false
        defer { terminal.write(echo + "\n") }
        while true {
            if inputs.isEmpty {
                terminal.write(exchange(&echo, with: ""))
                await wait { [unowned self] in !inputs.isEmpty || hasHungUp }
            }
            guard form.outcome == nil, let input = inputs.popFirst() else { return nil }
            switch input {
            case .key(.enter): return Line(text: line.text, isTooLong: isTooLong)
            // Esc and then Enter reads as Alt-Enter.
            case .key(.escape), .key(Key(.enter, .alt)), .key(.control("d")): return nil
            default:
                let shown = Self.edit(&line, with: input, isSecret: isSecret)
                isTooLong = shown == nil || isTooLong && line.end > 0
                if echoes { echo += shown ?? "" }
            }
        }
    }

    /// Lets time pass until something is so, or the form has ended.
    func wait(until isOver: @escaping () -> Bool) async {
        await time.wait { [form] in isOver() || form.outcome != nil }
    }

    func close() {
        time.stop()
        terminal.close()
    }

    /// Types or erases at the end of the line, and returns what shows that; `nil` if there is no room.
    private static func edit(_ line: inout LineEditor, with input: Input, isSecret: Bool) -> String? {
        var addition = ""
        switch input {
        case .paste(let text) where KeyDecoder.mayHaveCut(text): return nil
        case .paste(let text): addition = text.asOneLine
        case .key(.tab): addition = "\t"
        case .key(let key):
            switch EditingCommand(key, in: line, isSecret: isSecret) {
            case .erase(let offset), .cut(let offset):
                return String(repeating: "\u{8} \u{8}", count: line.remove(to: offset).displayWidth)
            default: addition = key.typed.map(String.init) ?? ""
            }
        default: break
        }
        guard !addition.isEmpty else { return "" }
        guard line.end + addition.utf8.count <= Limits.fieldBytes else { return nil }
        line.insert(addition, isTyped: true)
        // The stand-in base keeps a combining mark from being replaced as an orphan.
        return String(("x" + addition).printable.unicodeScalars.dropFirst())
    }

    private func takeOver() {
        var settings = terminal.original
        cfmakeraw(&settings)
        settings.c_oflag = terminal.original.c_oflag
        settings.c_lflag |= tcflag_t(ISIG)
        terminal.apply(settings)
    }
}
