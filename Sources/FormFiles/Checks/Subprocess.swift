import CLinux
import Glibc
import Synchronization
import Widgets

/// One run of a command, in a session of its own so that it has no terminal to draw on. Its whole process
/// group is killed when it exits, is stopped, or this program dies.
final class Subprocess: Sendable {
    enum Ending {
        /// With its standard output, and after it its standard error.
        case exited(Int32, output: String)
        case killed(signal: Int32)
        case stopped
        case notStarted(String)
    }

    private struct State {
        var group: pid_t?
        var isStopped = false
        /// Standard output and standard error.
        var streams: [[UInt8]] = [[], []]
    }

    /// Output past this is read and dropped. It is enough for a whole field to be quoted back.
    private static let keptOutput = 2 * Limits.fieldBytes
    private static let watcher = DispatchQueue(label: "subprocess")
    private let state = Mutex(State())

    /// Blocks until the command has ended.
    func run(_ arguments: [String], in folder: String, input: String, timeout: TimeSpan) -> Ending {
        var (output, errors, lifeline): ([Int32], [Int32], [Int32]) = ([-1, -1], [-1, -1], [-1, -1])
        let inputFile = memfd_create("value", memfd_close_on_exec)
        defer { for descriptor in [inputFile] + output + errors + lifeline { close(descriptor) } }
        guard pipe2(&lifeline, O_CLOEXEC) == 0, input.write(toDescriptor: inputFile),
            lseek(inputFile, 0, SEEK_SET) == 0,
            pipe2(&output, O_CLOEXEC) == 0, pipe2(&errors, O_CLOEXEC) == 0
        else { return .notStarted(systemError) }
        // The readers close these when they are cancelled.
        let sources = [exchange(&output[0], with: -1), exchange(&errors[0], with: -1)]
        let readers = sources.enumerated().map { startReading($1, into: $0) }
        defer { for reader in readers { reader.cancel() } }

        let started: pid_t? = state.withLock {
            $0.group =
                $0.isStopped ? nil : spawn(arguments, in: folder, streams: [inputFile, output[1], errors[1]])
            return $0.group
        }
        guard let id = started else { return .notStarted(systemError) }
        // If this program dies, even by SIGKILL, the pipe closes and the shell kills the group.
        let undertaker = spawn(
            ["/bin/sh", "-c", #"read -r _; kill -KILL "-$0""#, "\(id)"], in: "/",
            streams: [lifeline[0], output[1], output[1]])
        let deadline = Self.watcher.schedule(
            after: Self.watcher.now.advanced(by: timeout), interval: 3600, stop)
        defer { deadline.cancel() }

        // Until it is reaped, its number cannot pass to another process group.
        var information = siginfo_t()
        while waitid(P_PID, id_t(id), &information, WEXITED | WNOWAIT) != 0 && errno == EINTR {}
        let wasStopped = state.withLock { $0.isStopped }
        stop()
        if let undertaker {
            kill(undertaker, SIGKILL)
            waitpid(undertaker, nil, 0)
        }
        var status: Int32 = 0
        waitpid(id, &status, 0)
        guard status & 0x7f == 0 else { return wasStopped ? .stopped : .killed(signal: status & 0x7f) }
        Self.watcher.sync {
            for (stream, source) in sources.enumerated() { collect(from: source, into: stream) }
        }
        let text = state.withLock { String(decoding: $0.streams[0] + [0x0a] + $0.streams[1], as: UTF8.self) }
        return .exited(status >> 8, output: text)
    }

    /// Safe from any thread, at any time.
    @Sendable func stop() {
        state.withLock {
            $0.isStopped = true
            if let group = $0.group.take() { kill(-group, SIGKILL) }
        }
    }

    private func startReading(_ descriptor: Int32, into stream: Int) -> any DispatchSourceRead {
        _ = fcntl(descriptor, F_SETFL, O_NONBLOCK)
        let reader = DispatchSource.makeReadSource(fileDescriptor: descriptor, queue: Self.watcher)
        reader.setEventHandler { self.collect(from: descriptor, into: stream) }
        reader.setCancelHandler { close(descriptor) }
        reader.activate()
        return reader
    }

    /// One read takes all that a pipe holds.
    private func collect(from descriptor: Int32, into stream: Int) {
        var buffer = [UInt8](repeating: 0, count: 1 << 16)
        let count = max(read(descriptor, &buffer, buffer.count), 0)
        state.withLock {
            $0.streams[stream] += buffer.prefix(min(count, Self.keptOutput - $0.streams[stream].count))
        }
    }
}

/// Starts a program with no shell, default signals and only the three streams. Sets `errno` if it cannot.
private func spawn(_ arguments: [String], in folder: String, streams: [Int32]) -> pid_t? {
    var (actions, attributes) = (posix_spawn_file_actions_t(), posix_spawnattr_t())
    posix_spawn_file_actions_init(&actions)
    for (target, source) in streams.enumerated() {
        posix_spawn_file_actions_adddup2(&actions, source, Int32(target))
    }
    posix_spawn_file_actions_addclosefrom_np(&actions, 3)
    posix_spawn_file_actions_addchdir_np(&actions, folder)
    start_afresh(&attributes)

    let list = arguments.map { strdup($0) } + [nil]
    var id: pid_t = 0
    let error = posix_spawnp(&id, arguments[0], &actions, &attributes, list, own_environment())
    posix_spawn_file_actions_destroy(&actions)
    for argument in list { free(argument) }
    errno = error
    return error == 0 ? id : nil
}
