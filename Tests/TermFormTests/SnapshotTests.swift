import Foundation
import TestSupport
import Testing

/// Whole screens, from the tapes in Tests/Snapshots. `scripts/pictures` redraws them.
struct SnapshotTests {
    let snapshots = "\(Scratch.projectRoot)/Tests/Snapshots"

    @Test(arguments: ["signup", "gallery", "commit-message", "new-account", "service-env"])
    func everyScreenIsAsItWas(name: String) throws {
        let scratch = try Scratch()
        let file = "\(Scratch.projectRoot)/Tests/Release/0.1.0/\(name)/form.json"
        let command = FileManager.default.fileExists(atPath: file) ? ["run", file] : [name]
        let tape = ["--replay", "\(snapshots)/\(name).tape"]
        #expect(try Run(["env", "-C", scratch.path, Program.termform] + command + tape).errors == "")

        let screens = try FileManager.default.contentsOfDirectory(atPath: scratch.path)
        #expect(!screens.isEmpty)
        for screen in screens {
            let expected = try String(contentsOfFile: "\(snapshots)/\(screen)", encoding: .utf8)
            #expect(try scratch.read(screen) == expected, "\(screen)")
        }
    }
}
