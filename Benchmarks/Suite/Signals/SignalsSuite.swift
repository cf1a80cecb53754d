import Glibc
import Signals
import TestSupport

/// The headline workloads, the cost of properties beside a subject, and the promises about memory.
@MainActor enum SignalsSuite {
    private struct Row {
        let name: String
        let count: Int
        let work: (Int) -> Void
        var stream: ((Int) async -> Void)?
        var clock = CLOCK_THREAD_CPUTIME_ID
    }

    private static let rows = [
        Row(
            name: "`send` to a sink", count: 500_000, work: Workloads.send,
            stream: Streams.send),
        Row(
            name: "Through `map`, `filter`, `map`", count: 500_000,
            work: Workloads.chain, stream: Streams.chain),
        Row(
            name: "Sequence, `map`, `filter`, `reduce`", count: 1_000_000,
            work: Workloads.sequence),
        Row(name: "One send to 100 sinks", count: 10_000, work: Workloads.fanOut),
        Row(
            name: "`combineLatest` of two", count: 200_000,
            work: Workloads.combineLatest),
        Row(
            name: "`merge`", count: 200_000, work: Workloads.merge, stream: Streams.send
        ),
        Row(name: "`zip`, per pair", count: 100_000, work: Workloads.zip),
        Row(
            name: "`flatMap` to an erased `Just`", count: 50_000,
            work: Workloads.flatMap),
        Row(
            name: "`map` to `Just`, `switchToLatest`", count: 50_000,
            work: Workloads.switchToLatest),
        Row(
            name: "Subscribe and cancel, three operators", count: 20_000,
            work: Workloads.subscribeAndCancel),
        Row(
            name: "10,000 sinks added and cancelled", count: 10_000,
            work: Workloads.manySinks),
        Row(
            name: "Two strings, `removeDuplicates`, `combineLatest`", count: 200_000,
            work: Workloads.form),
        Row(
            name: "Two threads, one subject", count: 400_000,
            work: Workloads.twoThreads, clock: CLOCK_MONOTONIC),
    ]

    static func run() async {
        Report.table("Workload", "ns", "Allocations", "`AsyncStream` ns")
        for row in rows {
            let cost = Cost(count: row.count, clock: row.clock, row.work)
            let stream =
                if let stream = row.stream { await wallTime(count: 100_000, stream).short } else { "" }
            Report.row(row.name, cost.nanoseconds.short, cost.allocations.short, stream)
        }
        reportProperties()
        reportMemory()
    }

    private static func reportProperties() {
        let subject = Cost(count: 500_000, Workloads.currentValue).nanoseconds
        Report.table("Workload", "ns", "Beside a `CurrentValueSubject`")
        Report.row("`CurrentValueSubject` to a sink", subject.short, "")
        for (name, work) in [("`assign`", Workloads.assign), ("`@Published`", Workloads.published)] {
            let cost = Cost(count: 500_000, work).nanoseconds
            let ratio = cost / subject
            Report.row(name, cost.short, Report.verdict("\(ratio.short)×, at most 3×", isMet: ratio <= 3))
        }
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
