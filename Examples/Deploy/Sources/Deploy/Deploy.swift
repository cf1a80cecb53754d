import FormFiles
import Glibc

/// `Deploy [ANSWERS.json]`. Its `main` is synchronous, as a `ParsableCommand`'s `run()` is.
@main
enum Deploy {
    static func main() {
        let answers = CommandLine.arguments.dropFirst().first
        do {
            let plan = try runBlocking { try await deployForm(API()).run(answers: answers, inline: true) }
            print("Deployed \(plan.version) to \(plan.region).")
        } catch {
            print(error)
            exit(1)
        }
    }
}
