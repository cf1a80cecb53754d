import CVTerm
import Foundation
import TestSupport

/// A command on a real pseudo-terminal, whose screen is kept by libvterm.
final class PseudoTerminal {
    let program: Program
    /// Every byte that the command has sent to the terminal.
    private(set) var bytes: [UInt8] = []
    private var master: Int32 = -1
    private var slave: Int32 = -1
    private let emulator: OpaquePointer?
    private let scratch: Scratch
    private let settingsBefore: [UInt32]

    /// Standard output goes to a file, unless `capturesOutput` is false.
    init(_ arguments: [String], environment: [String: String] = [:], capturesOutput: Bool = true) throws {
        var window = winsize(ws_row: 24, ws_col: 80, ws_xpixel: 0, ws_ypixel: 0)
        var name = [CChar](repeating: 0, count: 64)
        guard openpty(&master, &slave, &name, nil, &window) == 0 else { throw POSIXError(.EIO) }
        _ = fcntl(master, F_SETFL, O_NONBLOCK)
        emulator = vterm_new(24, 80)
        vterm_set_utf8(emulator, 1)
        vterm_screen_enable_altscreen(vterm_obtain_screen(emulator), 1)
        vterm_screen_reset(vterm_obtain_screen(emulator), 1)
        settingsBefore = Self.settings(of: slave)
        scratch = try Scratch()
        let path = name.withUnsafeBufferPointer { $0.baseAddress.map { String(cString: $0) } } ?? ""
        program = try Program(
            arguments, streams: [path, capturesOutput ? scratch["out"] : path, path], environment: environment
        )
    }

    deinit {
        hangUp()
        close(slave)
        vterm_free(emulator)
    }

    var output: String { (try? scratch.read("out")) ?? "" }
    var transcript: String { String(decoding: bytes, as: UTF8.self) }
    var isEchoing: Bool { Self.settings(of: slave)[3] & UInt32(ECHO) != 0 }

    var screen: String {
        var (rows, columns): (Int32, Int32) = (0, 0)
        vterm_get_size(emulator, &rows, &columns)
        var text = [UInt8](repeating: 0, count: Int(rows * columns) * 16 + 16)
        let area = VTermRect(start_row: 0, end_row: rows, start_col: 0, end_col: columns)
        let count = vterm_screen_get_text(vterm_obtain_screen(emulator), &text, text.count, area)
        return String(decoding: text[..<count], as: UTF8.self)
    }

    /// Whether the settings are as they were, and every mode that was switched on is off again.
    var isRestored: Bool {
        let modes = [
            ("1049h", "1049l"), ("2004h", "2004l"), ("1000h", "1000l"), ("1006h", "1006l"), ("25l", "25h"),
        ]
        let text = transcript
        return Self.settings(of: slave) == settingsBefore
            && modes.allSatisfy { on, off in
                text.range(of: "\u{1b}[?\(on)", options: .backwards).map {
                    text[$0.upperBound...].contains("?\(off)")
                } ?? true
            }
    }

    func type(_ keys: String) throws {
        var rest = Array(keys.utf8)[...]
        try waitUntil("the program does not read its input") {
            while case let count = rest.withUnsafeBytes({ write(master, $0.baseAddress, $0.count) }),
                count > 0
            {
                rest = rest.dropFirst(count)
            }
            read()
            return rest.isEmpty
        }
    }

    func wait(for text: String) throws {
        try wait { $0.contains(text) }
    }

    func wait(until isMet: (_ screen: String) -> Bool) throws {
        try waitUntil("timed out on this screen:\n\(screen)") {
            read()
            return isMet(screen)
        }
    }

    func waitForExit() throws -> Int32? {
        try wait { _ in program.exitStatus != nil }
        read()
        return program.exitStatus
    }

    func resize(rows: UInt16, columns: UInt16) {
        read()
        vterm_set_size(emulator, Int32(min(rows, 300)), Int32(min(max(columns, 4), 600)))
        var window = winsize(ws_row: rows, ws_col: columns, ws_xpixel: 0, ws_ypixel: 0)
        _ = ioctl(master, UInt(TIOCSWINSZ), &window)
    }

    /// Stops the terminal from taking output, as a stalled link does.
    func stall() {
        tcflow(slave, TCOOFF)
    }

    /// Waits until the program has read all that was typed.
    func waitForInputToBeRead() throws {
        try wait { _ in
            var (request, count) = (pollfd(fd: slave, events: Int16(POLLIN), revents: 0), Int32(0))
            poll(&request, 1, 0)
            return ioctl(slave, UInt(FIONREAD), &count) == 0 && count == 0
        }
    }

    func hangUp() {
        if master >= 0 { close(exchange(&master, with: -1)) }
    }

    private func read() {
        var buffer = [UInt8](repeating: 0, count: 65536)
        while case let count = Foundation.read(master, &buffer, buffer.count), count > 0 {
            bytes += buffer[..<count]
            vterm_input_write(emulator, buffer, count)
        }
    }

    private static func settings(of descriptor: Int32) -> [UInt32] {
        var settings = termios()
        tcgetattr(descriptor, &settings)
        let keys = withUnsafeBytes(of: settings.c_cc) { $0.map(UInt32.init) }
        return [settings.c_iflag, settings.c_oflag, settings.c_cflag, settings.c_lflag] + keys
    }
}

extension PseudoTerminal {
    static let password = "plum-Orb41"

    /// The signup, once its first frame is up.
    static func signup(_ options: String..., environment: [String: String] = [:]) throws -> PseudoTerminal {
        let terminal = try PseudoTerminal(
            [Program.termform, "--debounce", "0"] + options, environment: environment)
        try terminal.wait(for: "Username")
        return terminal
    }

    /// Fills the signup in, and stops on its button.
    func fillIn(_ name: String) throws {
        try type("\(name)\t\(Self.password)\t\(Self.password)\t \t")
    }
}
