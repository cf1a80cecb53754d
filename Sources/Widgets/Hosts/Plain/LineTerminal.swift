import Glibc

/// The terminal as a teletype: it prints lines with no escape sequence, and reads lines that the kernel
/// has edited. Echo is on only at a prompt for something that is no secret.
@MainActor final class LineTerminal {
    /// The kernel drops what is typed past this many bytes in a line.
    private static let longestLine = 4095

    private let form: Form
    private let terminal: Terminal
    private var lines: ArraySlice<[UInt8]> = []
    private var partialLine: [UInt8] = []
    private var hasInputEnded = false
    private var isEchoing = false
    private var waiter: (isOver: () -> Bool, continuation: CheckedContinuation<Void, Never>)?
    private lazy var time = RealTime(form.clock) { [weak self] in self?.wakeIfDue() }

    init(for form: Form) throws(FormError) {
        self.form = form
        terminal = try Terminal()
        terminal.onBytes = { [unowned self] bytes in time.turn { bytes.forEach(take) } }
        terminal.onHangUp = { [unowned self] in time.turn { hasInputEnded = true } }
        terminal.onResume = { [unowned self] in setEcho(isEchoing) }
        terminal.onFatalSignal = { [unowned self] in
            form.end(.interrupted)
            terminal.write("\n")
            close()
        }
        setEcho(false)
        terminal.startReading()
    }

    func say(_ line: String) {
        terminal.write(line.printable + "\n")
    }

    /// Returns `nil` once input or the form has ended.
    func ask(_ prompt: String, isSecret: Bool = false) async -> Result<String, Refusal>? {
        let isEchoed = !isSecret && lines.isEmpty
        setEcho(isEchoed)
        terminal.write(prompt.printable)
        await wait { [unowned self] in !lines.isEmpty || hasInputEnded }
        setEcho(false)
        if !isEchoed || lines.isEmpty { terminal.write("\n") }
        guard !lines.isEmpty, form.outcome == nil, case let line = lines.removeFirst(), line != [0x1b] else {
            return nil
        }
        guard line.count < Self.longestLine else {
            return .failure(Refusal("too long: plain mode reads lines of under \(Self.longestLine) bytes"))
        }
        guard let text = String(validating: line, as: UTF8.self), !line.contains(0x1b), !line.contains(0)
        else {
            return .failure(Refusal("has a key or a byte in it that is not text"))
        }
        return .success(text)
    }

    /// Lets time pass until something is so, or the form has ended.
    func wait(until isOver: @escaping () -> Bool) async {
        await withCheckedContinuation { continuation in
            waiter = (isOver, continuation)
            time.turn()
        }
    }

    func close() {
        time.stop()
        terminal.close()
    }

    private func take(_ byte: UInt8) {
        if byte == UInt8(ascii: "\n") {
            lines.append(exchange(&partialLine, with: []))
        } else {
            partialLine.append(byte)
        }
    }

    private func wakeIfDue() {
        if form.outcome != nil || waiter?.isOver() == true { waiter.take()?.continuation.resume() }
    }

    private func setEcho(_ isOn: Bool) {
        isEchoing = isOn
        var settings = terminal.original
        settings.c_iflag |= tcflag_t(ICRNL | IUTF8)
        settings.c_lflag |= tcflag_t(ICANON | ISIG)
        if !isOn { settings.c_lflag &= ~tcflag_t(ECHO | ECHONL) }
        terminal.apply(settings)
    }
}
