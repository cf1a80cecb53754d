import Glibc
import Widgets

/// A shell that kills a process group if this program dies, even by SIGKILL: that closes the pipe it reads.
final class OrphanKiller {
    private static let script = #"read -r group || exit; read -r _; kill -KILL "-$group""#

    private let lifeline: (reading: Descriptor, writing: Descriptor)
    /// `nil` on a system with no shell, where commands run unguarded.
    private var id: pid_t?

    init() throws(Refusal) {
        lifeline = try Descriptor.pipe()
        let nowhere = try Descriptor.holding([])
        let shell = Launch(arguments: ["/bin/sh", "-c", Self.script], folder: "/")
        id = try? shell.start(input: lifeline.reading, output: nowhere, errors: nowhere)
    }

    deinit {
        dismiss()
    }

    func watch(group: pid_t) {
        "\(group)\n".write(toDescriptor: lifeline.writing.number)
    }

    func dismiss() {
        guard let id = id.take() else { return }
        kill(id, SIGKILL)
        reap(id)
    }
}
