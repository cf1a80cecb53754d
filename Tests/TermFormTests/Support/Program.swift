import CLinux
import Foundation

/// A child process in a session of its own. It is killed if it outlives this object.
final class Program {
    static let folder = Bundle.main.bundleURL.path
    /// `TERMFORM_UNDER_TEST` names another build, such as the one that is released.
    static let termform = ProcessInfo.processInfo.environment["TERMFORM_UNDER_TEST"] ?? "\(folder)/termform"

    let id: pid_t
    private(set) var hasDumpedCore = false
    private var status: Int32?

    /// Opens the three paths as the standard streams; a terminal among them becomes the controlling one.
    init(_ arguments: [String], streams: [String], environment: [String: String]) throws {
        var actions = posix_spawn_file_actions_t()
        var attributes = posix_spawnattr_t()
        posix_spawn_file_actions_init(&actions)
        defer { posix_spawn_file_actions_destroy(&actions) }
        for (descriptor, path) in streams.enumerated() {
            posix_spawn_file_actions_addopen(&actions, Int32(descriptor), path, O_RDWR | O_CREAT, 0o600)
        }
        posix_spawn_file_actions_addclosefrom_np(&actions, 3)
        start_afresh(&attributes)

        let path = "\(Self.folder):\(ProcessInfo.processInfo.environment["PATH"] ?? "")"
        let variables = ["PATH": path, "TERM": "xterm-256color", "LC_ALL": "C.UTF-8"].merging(environment) {
            $1
        }
        let lists = [arguments, variables.map { "\($0)=\($1)" }].map { $0.map { strdup($0) } + [nil] }
        defer { for string in lists.joined() { free(string) } }
        var id: pid_t = 0
        let error = posix_spawnp(&id, arguments[0], &actions, &attributes, lists[0], lists[1])
        guard error == 0 else { throw POSIXError(POSIXErrorCode(rawValue: error) ?? .EINVAL) }
        self.id = id
    }

    deinit {
        guard exitStatus == nil else { return }
        kill(-id, SIGKILL)
        waitpid(id, nil, 0)
    }

    /// The exit code, or minus the signal that ended the process; `nil` while it runs.
    var exitStatus: Int32? {
        var raw: Int32 = 0
        if status == nil, waitpid(id, &raw, WNOHANG) == id {
            status = raw & 0x7f == 0 ? raw >> 8 : -(raw & 0x7f)
            hasDumpedCore = raw & 0x80 != 0
        }
        return status
    }
}
