import Widgets

@MainActor func deployForm(_ api: API) -> TypedForm<Plan> {
    TypedForm("Deploy", editing: Plan(), submit: "Deploy") { plan in
        Select("Environment", plan.environment)
        Select("Region", plan.region)
            .options(using: plan.environment) { try await api.regions(in: $0) }
        TextField("Version", plan.version, rules: [.required])
            .help("A tag that has been built")
            .check(using: plan.environment) { try await api.verdict(on: $0, in: $1) }
        NumberField("Replicas", plan.replicas, rules: [.minimum(1)])
        Repeated("Variables", plan.variables, new: Variable()) { variable in
            TextField("Name", variable.name, rules: [.required])
            TextField("Value", variable.value)
        }
    }
    .onSubmit { plan, progress in try await api.deploy(plan, reportingTo: progress) }
}
