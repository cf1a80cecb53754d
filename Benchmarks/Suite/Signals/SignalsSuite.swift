import Glibc
import Signals
import TestSupport

/// The headline workloads against their targets, and the promises about memory.
@MainActor enum SignalsSuite {
    private struct Row {
        let name: String
        let count: Int
        /// What the fastest of OpenCombine, RxSwift and ReactiveSwift took when the floor took 10.8 ns.
        let peer: Double
        let factor: Double
        let work: (Int) -> Void
        var stream: ((Int) async -> Void)?
        var clock = CLOCK_THREAD_CPUTIME_ID
    }

    private static let rows = [
        Row(
            name: "`send` to a sink", count: 500_000, peer: 114, factor: 5, work: Workloads.send,
            stream: Streams.send),
        Row(
            name: "Through `map`, `filter`, `map`", count: 500_000, peer: 130, factor: 5,
            work: Workloads.chain, stream: Streams.chain),
        Row(
            name: "Sequence, `map`, `filter`, `reduce`", count: 1_000_000, peer: 30, factor: 5,
            work: Workloads.sequence),
        Row(name: "One send to 100 sinks", count: 10_000, peer: 3908, factor: 8, work: Workloads.fanOut),
        Row(
            name: "`combineLatest` of two", count: 200_000, peer: 562, factor: 12,
            work: Workloads.combineLatest),
        Row(
            name: "`merge`", count: 200_000, peer: 303, factor: 8, work: Workloads.merge, stream: Streams.send
        ),
        Row(name: "`zip`, per pair", count: 100_000, peer: 484, factor: 8, work: Workloads.zip),
        Row(
            name: "`flatMap` to an erased `Just`", count: 50_000, peer: 623, factor: 2,
            work: Workloads.flatMap),
        Row(
            name: "`map` to `Just`, `switchToLatest`", count: 50_000, peer: 546, factor: 2,
            work: Workloads.switchToLatest),
        Row(
            name: "Subscribe and cancel, three operators", count: 20_000, peer: 1507, factor: 3,
            work: Workloads.subscribeAndCancel),
        Row(
            name: "10,000 sinks added and cancelled", count: 10_000, peer: 1573, factor: 2,
            work: Workloads.manySinks),
        Row(
            name: "Two strings, `removeDuplicates`, `combineLatest`", count: 200_000, peer: 805, factor: 10,
            work: Workloads.form),
        Row(
            name: "Two threads, one subject", count: 400_000, peer: 202, factor: 2,
            work: Workloads.twoThreads, clock: CLOCK_MONOTONIC),
    ]

    static func run() async {
        print("\nFloor: \(Floor.nanoseconds.short) ns")
        Report.table(
            "Workload", "ns", "Floors", "Allocations", "`AsyncStream` ns",
            "Against the peers' recorded floors")
        var logarithms = 0.0
        for row in rows {
            let cost = Cost(count: row.count, clock: row.clock, row.work)
            let floors = cost.nanoseconds / Floor.nanoseconds
            let lead = row.peer / 10.8 / floors
            logarithms += log(lead)
            let stream =
                if let stream = row.stream { await wallTime(count: 100_000, stream).short } else { "" }
            let verdict = Report.verdict(
                "\(lead.short)×, target \(row.factor.short)×", isMet: lead >= row.factor)
            Report.row(
                row.name, cost.nanoseconds.short, floors.short, cost.allocations.short, stream, verdict)
        }
        let mean = exp(logarithms / Double(rows.count))
        print("\n" + Report.verdict("Geometric mean \(mean.short)×, target 7×", isMet: mean >= 7))
        reportMemory()
    }

    private static func reportMemory() {
        let clock = VirtualScheduler()
        Report.table("Workload", "Heap growth after the first 10,000, bytes", "Target")
        reportGrowth("Ten million values", count: 10_000_000, tick: {}) {
            $0.removeDuplicates().combineLatest($0).map(+)
        }
        reportGrowth("A million debounces", count: 1_000_000, tick: { clock.advance(by: 1) }) {
            $0.debounce(for: 1, scheduler: clock)
        }
        let queue = DispatchQueue(label: "debounce")
        reportGrowth("A million debounced on a real queue", count: 1_000_000, tick: {}) {
            $0.debounce(for: 1, scheduler: queue)
        }
    }

    private static func reportGrowth<P: Publisher>(
        _ name: String, count: Int, tick: () -> Void, _ build: (Workloads.Numbers) -> P
    ) where P.Failure == Never {
        let subject = Workloads.Numbers()
        let sink = build(subject).sink { @Sendable _ in }
        var before = 0
        for value in 0..<count {
            if value == 10_000 { before = heapInUse }
            subject.send(value)
            tick()
        }
        let growth = heapInUse - before
        Report.row(name, "\(growth)", Report.verdict("under 16 kB", isMet: growth < 16_000))
        sink.cancel()
    }
}

/// Nanoseconds for each operation of some async work, the least of five runs.
@MainActor func wallTime(count: Int, _ work: (Int) async -> Void) async -> Double {
    var least = Double.infinity
    for _ in 0..<5 {
        let start = now()
        await work(count)
        least = min(least, (now() - start) / Double(count))
    }
    return least
}

/// The same jobs with the standard library, at its best: every value is buffered before any is awaited.
private enum Streams {
    static func send(_ count: Int) async {
        for await value in filled(count) { consume(value) }
    }

    static func chain(_ count: Int) async {
        for await value in filled(count).map({ $0 &+ 1 }).filter({ $0 >= 0 }).map({ $0 &* 2 }) {
            consume(value)
        }
    }

    private static func filled(_ count: Int) -> AsyncStream<Int> {
        AsyncStream { continuation in
            for value in 0..<count { continuation.yield(value) }
            continuation.finish()
        }
    }
}
