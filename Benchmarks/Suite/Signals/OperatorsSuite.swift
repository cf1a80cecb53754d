/// Every operator, with three kinds of value.
@MainActor enum OperatorsSuite {
    static func run() async {
        let (small, text, large) = (
            OperatorWorkloads<Int>(), OperatorWorkloads<Text>(), OperatorWorkloads<Large>()
        )
        Report.table(
            "Operator", "`Int` ns", "`String` ns", "288-byte struct ns", "Allocations for each `Int`")
        for (index, (name, cost)) in small.costs.enumerated() {
            Report.row(
                "`\(name)`", cost.nanoseconds.short, text.costs[index].cost.nanoseconds.short,
                large.costs[index].cost.nanoseconds.short, ((cost.allocations * 100).rounded() / 100).short)
        }
        Report.row(
            "`values`", await wallTime(count: 50_000, small.awaitValues).short,
            await wallTime(count: 50_000, text.awaitValues).short,
            await wallTime(count: 50_000, large.awaitValues).short, "")
    }
}
