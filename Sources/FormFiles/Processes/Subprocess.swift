import Glibc
import Synchronization
import Widgets

/// One run of a command. Its whole process group is killed when it exits, is stopped, or this program dies.
final class Subprocess: Sendable {
    /// How a command that ran to its own end did so.
    struct Exit {
        let status: Int32
        let output: Capture.Contents
        let errors: Capture.Contents
    }

    private struct State {
        var group: pid_t?
        var isStopped = false
    }

    private static let timers = DispatchQueue(label: "subprocess")

    private let launch: Launch
    private let timeout: TimeSpan
    private let outputLimit: Int
    private let state = Mutex(State())

    /// `outputLimit` is how many bytes are kept of standard output, and of standard error.
    init(_ launch: Launch, timeout: TimeSpan, outputLimit: Int) {
        self.launch = launch
        self.timeout = timeout
        self.outputLimit = outputLimit
    }

    /// Blocks until the command has ended. Anything but an exit status that was really read is thrown.
    func run(input: [UInt8]) throws(Refusal) -> Exit {
        let running: Running
        do {
            running = try start(input: input)
        } catch {
            throw Refusal("cannot run \(name): \(error)")
        }
        let deadline = Self.timers.schedule(
            after: Self.timers.now.advanced(by: timeout), interval: 3600, stop)
        defer { deadline.cancel() }
        let status = try exitStatus(of: running)
        return Exit(status: status, output: running.output.drain(), errors: running.errors.drain())
    }

    /// Safe from any thread, at any time.
    @Sendable func stop() {
        state.withLock {
            $0.isStopped = true
            if let group = $0.group.take() { kill(-group, SIGKILL) }
        }
    }

    private struct Running {
        let id: pid_t
        let output: Capture
        let errors: Capture
        let orphanKiller: OrphanKiller
    }

    private var name: String { launch.arguments[0] }

    private func start(input: [UInt8]) throws(Refusal) -> Running {
        let input = try Descriptor.holding(input)
        let output = try Capture(limit: outputLimit)
        let errors = try Capture(limit: outputLimit)
        let orphanKiller = try OrphanKiller()
        let id = try state.withLock { state throws(Refusal) in
            guard !state.isStopped else { throw Refusal("it was stopped") }
            let id = try launch.start(input: input, output: output.inlet, errors: errors.inlet)
            state.group = id
            return id
        }
        orphanKiller.watch(group: id)
        return Running(id: id, output: output, errors: errors, orphanKiller: orphanKiller)
    }

    private func exitStatus(of running: Running) throws(Refusal) -> Int32 {
        // It is not reaped until its group has been killed, so that its number cannot pass to another group.
        var information = siginfo_t()
        while waitid(P_PID, id_t(running.id), &information, WEXITED | WNOWAIT) != 0 && errno == EINTR {}
        let wasStopped = state.withLock { $0.isStopped }
        stop()
        running.orphanKiller.dismiss()

        let status = reap(running.id)
        if let status, status & 0x7f == 0 { return status >> 8 }
        if wasStopped { throw Refusal("\(name) took longer than \(timeout.magnitude / 1_000_000) ms") }
        guard let status else { throw Refusal("the exit status of \(name) was lost; is SIGCHLD ignored?") }
        throw Refusal("\(name) was ended by signal \(status & 0x7f)")
    }
}

/// Waits for a child, and returns its raw status. There is none if SIGCHLD is ignored, or other code took it.
@discardableResult
func reap(_ id: pid_t) -> Int32? {
    var status: Int32 = 0
    while waitpid(id, &status, 0) != id {
        guard errno == EINTR else { return nil }
    }
    return status
}
