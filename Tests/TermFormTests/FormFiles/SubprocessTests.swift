import Glibc
import TestSupport
import Testing

@testable import FormFiles

struct SubprocessTests {
    @Test func streamsAreKeptApartUpToTheLimitAndVariablesAreAdded() throws {
        let script = "printenv HOME ADDED; head -c 200000 /dev/zero >&2; exit 7"
        let launch = Launch(
            arguments: ["sh", "-c", script], folder: "/", variables: ["HOME": "a", "ADDED": "b"])
        let exit = try Subprocess(launch, timeout: 30, outputLimit: 100_000).run(input: [])
        #expect(exit.status == 7)
        #expect(exit.output.text == "a\nb\n")
        #expect(!exit.output.isCut)
        #expect(exit.errors.bytes.count == 100_000)
        #expect(exit.errors.isCut)
    }

    @Test func itWorksWithTheStandardStreamsClosed() async {
        await #expect(processExitsWith: .success) {
            let launch = Launch(arguments: ["sh", "-c", "cat; echo two >&2"], folder: "/")
            for stream in [STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO] { close(stream) }
            let exit = try Subprocess(launch, timeout: 30, outputLimit: 100).run(input: Array("one".utf8))
            precondition(exit.output.text == "one")
            precondition(exit.errors.text == "two\n")
        }
    }
}
