/// One of some evenly spaced numbers, held as a count of its last decimal place.
package struct ScaleFormat: ValueFormat {
    package let range: ClosedRange<Int>
    package let step: Int
    package let decimals: Int

    package init(range: ClosedRange<Int>, step: Int, decimals: Int) {
        precondition(step > 0 && decimals >= 0, "A slider needs a step above zero, and no negative decimals.")
        self.range = range
        self.step = step
        self.decimals = decimals
    }

    package var hint: String? { span }

    package func value(from text: String) throws(Refusal) -> Int {
        let number = try ExactNumber(text, expectsWhole: decimals == 0)
        guard let units = number.units(decimals: decimals), fault(in: units) == nil else {
            throw Refusal("must be \(span)")
        }
        return units
    }

    package func text(for value: Int) -> String {
        guard decimals > 0 else { return "\(value)" }
        let magnitude = "\(value.magnitude)"
        let digits = String(repeating: "0", count: max(decimals + 1 - magnitude.count, 0)) + magnitude
        return "\(value < 0 ? "-" : "")\(digits.dropLast(decimals)).\(digits.suffix(decimals))"
    }

    package func data(for value: Int) -> FormValue { .number(text(for: value)) }
    package func isEmpty(_ value: Int) -> Bool { false }

    package func fault(in value: Int) -> String? {
        range.contains(value) && (value - range.lowerBound).isMultiple(of: step) ? nil : "must be \(span)"
    }

    private var span: String {
        "from \(text(for: range.lowerBound)) to \(text(for: range.upperBound))"
            + (step == 1 && decimals == 0 ? "" : " in steps of \(text(for: step))")
    }
}
