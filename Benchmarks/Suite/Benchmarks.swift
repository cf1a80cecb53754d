import Glibc

/// Runs the suites that are named on the command line. Exits with 1 if a target is missed.
@main
enum Benchmarks {
    static func main() async throws {
        for name in CommandLine.arguments.dropFirst() {
            switch name {
            case "signals": await SignalsSuite.run()
            case "operators": await OperatorsSuite.run()
            case "widgets": WidgetsSuite.run()
            case "http": try HTTPSuite.run()
            case "replay": try ReplaySuite.run()
            default: fatalError("There is no suite called \(name).")
            }
        }
        exit(Report.misses == 0 ? 0 : 1)
    }
}
