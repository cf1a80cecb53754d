import Widgets

/// Stands in for a deployment service.
struct API {
    /// How long each call takes.
    var delay = Duration.milliseconds(300)

    func regions(in environment: Environment) async throws -> [String] {
        try await Task.sleep(for: delay)
        return environment == .staging ? ["eu-west-1"] : ["eu-west-1", "us-east-1", "ap-south-1"]
    }

    func verdict(on version: String, in environment: Environment) async throws -> Verdict {
        try await Task.sleep(for: delay)
        return environment == .production && version.contains("rc")
            ? .invalid("not released") : .valid("built")
    }

    func deploy(_ plan: Plan, reportingTo progress: SubmitProgress) async throws {
        guard plan.replicas <= 20 else { throw Refusal("\(plan.region) has room for only 20 replicas.") }
        for replica in 0..<plan.replicas {
            progress.report("Starting replicas", fraction: Double(replica) / Double(plan.replicas))
            try await Task.sleep(for: delay)
        }
    }
}
