import Signals
import Testing

private final class Uploader {
    @Published private(set) var done: [String] = []
    let files = PassthroughSubject<String, Never>()

    init(_ backend: Backend) {
        files
            .buffer(size: 10, prefetch: .keepFull, whenFull: .dropNewest)
            .flatMap(maxPublishers: .max(2)) { backend.get($0, reply: $0).replaceError(with: "failed") }
            .scan([]) { $0 + [$1] }
            .assign(to: &$done)
    }
}

struct UploadAppTests {
    @Test func twoFilesGoAtATime() {
        let backend = Backend()
        backend.failures = 1
        let uploader = Uploader(backend)
        ["a", "b", "c", "d", "e"].forEach(uploader.files.send)
        backend.clock.advance(by: 10)
        #expect(uploader.done == ["failed", "b", "c", "d", "e"])
        #expect(backend.requests == ["a at 0", "b at 0", "c at 1", "d at 1", "e at 2"])
    }
}
