// swift-tools-version: 6.1
import PackageDescription

let package = Package(
    name: "Deploy",
    dependencies: [.package(name: "TermForm", path: "../..")],
    targets: [
        .executableTarget(name: "Deploy", dependencies: [.product(name: "FormFiles", package: "TermForm")]),
        .testTarget(name: "DeployTests", dependencies: ["Deploy"]),
    ]
)
