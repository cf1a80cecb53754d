import Glibc

/// The terminal as a teletype: it prints lines with no escape sequence, and reads lines. It echoes keys
/// itself as each prompt takes them, since the kernel would echo a password that was typed ahead.
@MainActor final class LineTerminal {
    enum Reply {
        case line(TypedLine)
        /// The line was typed blind, and has been dropped.
        case tooSoon
        /// Input or the form has ended.
        case ended
    }

    private let form: Form
    private let terminal: TTY
    private var pendingOutput = ""
    /// The prompt that is being answered, to say again after a stop.
    private var current: (prompt: String, line: TypedLine?)?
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
            if let current { terminal.write(current.prompt + (current.line?.echo ?? "")) }
        }
        terminal.start()
        if form.discardsEarlyKeys { terminal.keyboard.discardAll() }
    }

    func say(_ line: String) {
        pendingOutput += line.asOneLine.printable + "\n"
    }

    func ringBell() {
        pendingOutput += TypedLine.bell
    }

    /// Says something unforeseen. Keys typed ahead were meant for the next question, which may have
    /// been a password, so they are dropped.
    func interrupt(with lines: [String]) {
        terminal.keyboard.discardTypedAhead()
        lines.forEach(say)
    }

    /// With `guardsPassword`, a line that a person begins at once is neither echoed nor returned.
    func ask(_ words: String, isSecret: Bool, guardsPassword: Bool) async -> Reply {
        // A terminal that had echo off, such as an editor's, shows what is typed by itself.
        let echoes = !isSecret && terminal.original.c_lflag & tcflag_t(ECHO) != 0
        let prompt = words.asOneLine.printable
        var line = TypedLine(isSecret: isSecret, echoes: echoes)
        var blindTyping = guardsPassword ? BlindTyping(afterRefusalAt: .now) : nil
        var isWithheld: Bool { blindTyping?.isSuspected == true }
        pendingOutput += prompt
        defer { pendingOutput += "\n" }
        while form.outcome == nil {
            guard let input = terminal.keyboard.next() else {
                blindTyping?.notePause()
                current = (prompt, isWithheld ? nil : line)
                await waitForInput()
                current = nil
                continue
            }
            form.activity.send()
            blindTyping?.note(input, at: .now)
            switch input {
            case .key(.enter), .key(Key(.enter, .alt)):
                guard blindTyping?.isCertain != true else { return .tooSoon }
                if isWithheld { pendingOutput += line.echo }
                return .line(line)
            case .key(.control("d")): return .ended
            case .key(.control("c")):
                isInterrupted = true
                form.end(.interrupted)
            default:
                let echo = line.edit(with: input)
                if !isWithheld { pendingOutput += echo }
            }
        }
        return .ended
    }

    /// Lets time pass until something is so, or the form has ended.
    func wait(until isOver: @escaping () -> Bool) async {
        if !isOver() { flush() }
        await time.wait { [form] in isOver() || form.outcome != nil }
    }

    /// Waits, and says what for if it takes long enough for a listener to wonder.
    func wait(saying reason: @autoclosure () -> String, until isOver: @escaping () -> Bool) async {
        if !isOver() {
            var isSlow = false
            form.clock.schedule(after: form.clock.now.advanced(by: .seconds(1))) { isSlow = true }
            await wait { isSlow || isOver() }
            if !isOver() && form.outcome == nil { say(reason()) }
        }
        await wait(until: isOver)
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
