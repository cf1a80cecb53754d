import Glibc

/// The terminal as a teletype: it prints lines with no escape sequence, and reads lines. It echoes keys
/// itself as each prompt takes them, since the kernel would echo a password that was typed ahead.
@MainActor final class LineTerminal {
    private let form: Form
    private let terminal: TTY
    private var pendingOutput = ""
    /// The prompt that is being answered, to say again after a stop.
    private var current: (prompt: String, line: TypedLine)?
    private var hasInput = false
    private var isInterrupted = false
    private lazy var time = RealTime(form.clock)

    init(for form: Form) throws(FormError) {
        self.form = form
        do { terminal = try TTY(effects: form.processEffects, mode: .lines) } catch {
            throw FormError(error)
        }
    }

    var rows: Int { terminal.size.rows }

    func open() {
        terminal.isListening = false
        terminal.onInput = { [unowned self] in
            terminal.isListening = false
            time.turn { hasInput = true }
        }
        terminal.onHangUp = { [unowned self] in time.turn { form.cancel() } }
        terminal.onTake = { [unowned self] in
            if let current { terminal.write(current.prompt + current.line.echo) }
        }
        terminal.start()
        if form.discardsEarlyKeys { terminal.keyboard.discardAll() }
    }

    func say(_ line: String) {
        pendingOutput += line.printable + "\n"
    }

    /// Says why something was refused. Keys typed ahead were meant for the next question, which may have
    /// been a password, so they are dropped.
    func refuse(_ line: String) {
        terminal.keyboard.discardTypedAhead()
        say(line)
    }

    /// Returns `nil` once input or the form has ended.
    func ask(_ prompt: String, isSecret: Bool = false) async -> TypedLine? {
        // A terminal that had echo off, such as an editor's, shows what is typed by itself.
        let echoes = !isSecret && terminal.original.c_lflag & tcflag_t(ECHO) != 0
        var line = TypedLine(isSecret: isSecret, echoes: echoes)
        pendingOutput += prompt.printable
        defer { pendingOutput += "\n" }
        while form.outcome == nil {
            guard let input = terminal.keyboard.next() else {
                current = (prompt.printable, line)
                await waitForInput()
                current = nil
                continue
            }
            form.activity.send()
            switch input {
            case .key(.enter), .key(Key(.enter, .alt)): return line
            case .key(.control("d")): return nil
            case .key(.control("c")):
                isInterrupted = true
                form.end(.interrupted)
            default: pendingOutput += line.edit(with: input)
            }
        }
        return nil
    }

    /// Lets time pass until something is so, or the form has ended.
    func wait(until isOver: @escaping () -> Bool) async {
        if !isOver() { flush() }
        await time.wait { [form] in isOver() || form.outcome != nil }
    }

    func close() {
        flush()
        time.stop()
        terminal.close()
        if isInterrupted { terminal.interruptJob() }
    }

    private func waitForInput() async {
        hasInput = false
        terminal.isListening = true
        await wait { [unowned self] in hasInput }
    }

    private func flush() {
        if !pendingOutput.isEmpty { terminal.write(exchange(&pendingOutput, with: "")) }
    }
}
