// swift-tools-version: 6.1
import PackageDescription

// A Swift 6 caller's main-actor closure traps when it is reached off the main actor, but the compiler
// adds that check only to closures handed to a module in Swift 5 mode. Concurrency is still fully checked.
let checkedSwift5: [SwiftSetting] = [.swiftLanguageMode(.v5), .enableUpcomingFeature("StrictConcurrency")]

let package = Package(
    name: "TermForm",
    products: [
        .executable(name: "termform", targets: ["TermForm"]),
        .library(name: "Signals", targets: ["Signals"]),
        .library(name: "SignalsTesting", targets: ["SignalsTesting"]),
        .library(name: "SignalsFoundation", targets: ["SignalsFoundation"]),
        .library(name: "SignalsHTTP", targets: ["SignalsHTTP"]),
        .library(name: "Widgets", targets: ["Widgets"]),
        .library(name: "FormFiles", targets: ["FormFiles"]),
        .library(name: "Tapes", targets: ["Tapes"]),
    ],
    targets: [
        .target(name: "Signals", swiftSettings: checkedSwift5),
        .target(name: "SignalsTesting", dependencies: ["Signals"], swiftSettings: checkedSwift5),
        .target(name: "SignalsFoundation", dependencies: ["Signals"], swiftSettings: checkedSwift5),
        .target(name: "SignalsHTTP", dependencies: ["Signals", "CCurl"], swiftSettings: checkedSwift5),

        .target(name: "Matching"),
        .target(name: "Terminal", dependencies: ["CNcurses", "CLinux"]),
        .target(name: "FormModel", dependencies: ["Signals", "Matching", "CLinux"]),
        .target(name: "Widgets", dependencies: ["FormModel", "Terminal", "Matching"]),
        .target(name: "FormFiles", dependencies: ["Widgets", "Matching", "SignalsHTTP", "CPCRE2"]),
        .target(name: "Tapes", dependencies: ["Widgets"]),
        .target(name: "Signup", dependencies: ["Widgets", "SignalsHTTP", "CSQLite", "CCrypt", "CZxcvbn"]),
        .executableTarget(
            name: "TermForm", dependencies: ["FormFiles", "Tapes", "Signup", "Widgets", "Matching"]),

        // ncurses is named in its module map, as pkg-config would make every dependent's build warn. The
        // other libraries are opened on first use.
        .systemLibrary(name: "CNcurses"),
        .systemLibrary(name: "CLinux"),
        .systemLibrary(name: "CSQLite"),
        .systemLibrary(name: "CCrypt"),
        .systemLibrary(name: "CZxcvbn"),
        .systemLibrary(name: "CCurl"),
        .systemLibrary(name: "CPCRE2"),

        .testTarget(
            name: "SignalsTests",
            dependencies: [
                "SignalsTesting", "SignalsFoundation", "SignalsHTTP", "TestSupport",
            ]),
        .testTarget(
            name: "WidgetsTests", dependencies: ["Widgets", "Tapes", "SignalsTesting", "TestSupport"]),
        .testTarget(name: "MatchingTests", dependencies: ["Matching"]),
        .testTarget(
            name: "TermFormTests", dependencies: ["TermForm", "TestSupport", "CVTerm"],
            linkerSettings: [.linkedLibrary("crypt")]),
        .executableTarget(name: "Fixture", dependencies: ["Widgets"], path: "Tests/Fixture"),
        .target(name: "TestSupport", dependencies: ["CLinux"], path: "Tests/TestSupport"),
        .systemLibrary(name: "CVTerm", path: "Tests/CVTerm"),

        .executableTarget(
            name: "Benchmarks",
            dependencies: ["Widgets", "Signup", "TestSupport", "CAllocations"],
            path: "Benchmarks/Suite"),
        .target(name: "CAllocations", path: "Benchmarks/CAllocations"),
    ]
)
