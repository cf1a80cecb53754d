/// What to deploy, and where.
struct Plan: Equatable {
    var environment = Environment.staging
    var region = ""
    var version = ""
    var replicas = 2
    var variables: [Variable] = []
}

enum Environment: CaseIterable {
    case staging, production
}

struct Variable: Equatable {
    var name = ""
    var value = ""
}
