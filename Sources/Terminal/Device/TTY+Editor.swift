import CLinux
import Glibc

/// Why the user's editor gave no text.
package struct EditorFailure: Error {
    package let reason: String
}

extension TTY {
    /// Lends the terminal to `$VISUAL` or `$EDITOR`, with some text in a file that only the user can read.
    package func edit(_ text: String, limit: Int) -> Result<String, EditorFailure> {
        var template = Array(((environmentValue("TMPDIR") ?? "/tmp") + "/termform-XXXXXX").utf8CString)
        guard let folder = mkdtemp(&template).map({ String(cString: $0) }) else {
            return .failure(EditorFailure(reason: "no temporary folder could be made: \(systemError)"))
        }
        let path = folder + "/text.txt"
        var result = Result<String, EditorFailure>.failure(EditorFailure(reason: "it ended with an error"))
        var keepsFile = false
        if !(text + "\n").write(toFile: path, mode: 0o600) {
            result = .failure(EditorFailure(reason: "its file could not be written: \(systemError)"))
        } else if runEditor(on: path) {
            let edited = Self.text(at: path, limit: limit)
            keepsFile = edited == nil
            result =
                edited.map { .success($0) }
                ?? .failure(EditorFailure(reason: "\(path) is too long, or not UTF-8 text"))
        }
        if !keepsFile {
            unlink(path)
            rmdir(folder)
        }
        return result
    }

    /// Returns whether it ended well.
    private func runEditor(on path: String) -> Bool {
        let editor = environmentValue("VISUAL") ?? environmentValue("EDITOR") ?? "vi"
        let words: [String] = ["sh", "-c", #"\#(editor) "$1" </dev/tty >/dev/tty 2>&1"#, "sh", path]
        let arguments = words.map { strdup($0) }
        defer { for argument in arguments { free(argument) } }
        var attributes = posix_spawnattr_t()
        start_with_default_signals(&attributes)
        var isWell = false
        lend {
            // Meanwhile Ctrl-C and Ctrl-\ are for the editor.
            let handlers = [SIGINT, SIGQUIT].map { SignalHandler($0, SIG_IGN) }
            defer { for handler in handlers { handler.restore() } }
            var (id, status): (pid_t, Int32) = (0, -1)
            guard posix_spawn(&id, "/bin/sh", nil, &attributes, arguments + [nil], own_environment()) == 0
            else { return }
            while waitpid(id, &status, 0) < 0 && errno == EINTR {}
            isWell = status == 0
        }
        return isWell
    }

    /// Without the final line break, which was added for the editor's sake.
    private static func text(at path: String, limit: Int) -> String? {
        guard let file = fopen(path, "re") else { return nil }
        defer { fclose(file) }
        var bytes = [UInt8](repeating: 0, count: limit + 2)
        let count = fread(&bytes, 1, limit + 2, file)
        bytes.removeLast(limit + 2 - Int(count))
        if bytes.last == 0x0a { bytes.removeLast() }
        return bytes.count <= limit && !bytes.contains(0) ? String(validating: bytes, as: UTF8.self) : nil
    }
}
