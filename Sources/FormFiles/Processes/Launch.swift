import CLinux
import Glibc
import Widgets

/// A program to start: with no shell, with default signals, and in a session of its own so that it has no
/// terminal to draw on.
struct Launch {
    let arguments: [String]
    let folder: String
    /// Added to this process's environment.
    var variables: [String: String] = [:]

    /// Starts the program with these as its standard streams, and no other descriptor.
    func start(input: Descriptor, output: Descriptor, errors: Descriptor) throws(Refusal) -> pid_t {
        var actions = posix_spawn_file_actions_t()
        try require(posix_spawn_file_actions_init(&actions))
        defer { posix_spawn_file_actions_destroy(&actions) }
        try require(posix_spawn_file_actions_adddup2(&actions, input.number, STDIN_FILENO))
        try require(posix_spawn_file_actions_adddup2(&actions, output.number, STDOUT_FILENO))
        try require(posix_spawn_file_actions_adddup2(&actions, errors.number, STDERR_FILENO))
        try require(posix_spawn_file_actions_addclosefrom_np(&actions, STDERR_FILENO + 1))
        try require(posix_spawn_file_actions_addchdir_np(&actions, folder))
        var attributes = posix_spawnattr_t()
        start_afresh(&attributes)

        let argumentList = arguments.map { strdup($0) }
        let added = variables.map { strdup("\($0)=\($1)") }
        defer { for string in argumentList + added { free(string) } }
        var id: pid_t = 0
        let environment = added + inheritedVariables + [nil]
        try require(posix_spawnp(&id, arguments[0], &actions, &attributes, argumentList + [nil], environment))
        return id
    }

    /// Left as bytes, since they need not be UTF-8.
    private var inheritedVariables: [UnsafeMutablePointer<CChar>?] {
        var kept: [UnsafeMutablePointer<CChar>?] = []
        var place = own_environment()
        while let entry = place?.pointee {
            let isReplaced = variables.keys.contains { strncmp(entry, "\($0)=", $0.utf8.count + 1) == 0 }
            if !isReplaced { kept.append(entry) }
            place = place?.successor()
        }
        return kept
    }

    private func require(_ errorNumber: Int32) throws(Refusal) {
        guard errorNumber == 0 else { throw Refusal(String(cString: strerror(errorNumber))) }
    }
}
