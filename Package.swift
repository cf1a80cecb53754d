// swift-tools-version: 6.1
import PackageDescription

// A Swift 6 caller's main-actor closure traps when it is reached off the main actor, but the compiler
// adds that check only to closures handed to a module in Swift 5 mode. Concurrency is still fully checked.
let checkedSwift5: [SwiftSetting] = [.swiftLanguageMode(.v5), .enableUpcomingFeature("StrictConcurrency")]

let package = Package(
    name: "TermForm",
    products: [
        .library(name: "Signals", targets: ["Signals"])
    ],
    targets: [
        .target(name: "Signals", swiftSettings: checkedSwift5)
    ]
)
