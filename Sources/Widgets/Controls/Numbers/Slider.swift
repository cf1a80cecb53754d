/// A number in a range, moved with Left, Right, Home, End, Page Up, Page Down or a click.
///
///     let opacity = Slider("Opacity", value: 50, in: 0...100, step: 5, decimals: 2)  // 0.50
public final class Slider: ValueField<Int>, Adjustable {
    /// The least and the greatest value.
    public let range: ClosedRange<Int>
    /// The distance between values, which are counted from the least.
    public let step: Int
    /// How many of the value's last digits are shown after a decimal point.
    public let decimals: Int

    /// Creates a slider, which starts at its least value unless it is given one.
    public init(
        _ label: String, value: Int? = nil, in range: ClosedRange<Int>, step: Int = 1, decimals: Int = 0,
        rules: [Rule<Int>] = []
    ) {
        precondition(step > 0 && decimals >= 0, "A slider needs a step above zero, and no negative decimals.")
        self.range = range
        self.step = step
        self.decimals = decimals
        super.init(label, value: value ?? range.lowerBound, rules: rules)
    }

    public override var keyHints: [String] { ["←→ adjust"] }
    public override var answerHint: String? { span }
    public override var answerText: String { text(for: value) }

    public override func accept(_ answer: String) throws(Refusal) {
        guard let units = try ExactNumber(answer).units(decimals: decimals), allows(units) else {
            throw Refusal("must be \(span)")
        }
        value = units
    }

    public override func handle(_ input: Input) -> Bool {
        let leap = max(lastStop / 10, 1)
        switch input {
        case .key(.left): move(to: stop - 1)
        case .key(.right): move(to: stop + 1)
        case .key(.pageDown): move(to: stop - leap)
        case .key(.pageUp): move(to: stop + leap)
        case .key(.home): move(to: 0)
        case .key(.end): move(to: lastStop)
        case .click(let point) where (0..<trackWidth(in: form?.controlWidth ?? 0)).contains(point.column):
            let last = max(trackWidth(in: form?.controlWidth ?? 0) - 1, 1)
            move(to: Int((Double(point.column) / Double(last) * Double(lastStop)).rounded()))
        default: return false
        }
        return true
    }

    public override func draw(on canvas: inout Canvas) {
        let width = trackWidth(in: canvas.size.columns)
        let role: Role = isFocused ? .focus : .plain
        let knob = canvas.drawTrack(
            filled: Double(stop) / Double(max(lastStop, 1)), column: 0, width: width - 1, role)
        canvas.fill("┄", column: knob, count: width - knob, .quiet)
        canvas.write("●", column: knob, role)
        canvas.write(answerText, column: width + 1)
        if isFocused { canvas.placeCursor(column: knob) }
    }

    package override var inputFault: String? { allows(value) ? nil : "must be \(span)" }

    private var stop: Int {
        (value.clamped(from: range.lowerBound, to: range.upperBound) - range.lowerBound) / step
    }
    private var lastStop: Int { (range.upperBound - range.lowerBound) / step }

    private var span: String {
        "from \(text(for: range.lowerBound)) to \(text(for: range.upperBound))"
            + (step == 1 && decimals == 0 ? "" : " in steps of \(text(for: step))")
    }

    private func allows(_ units: Int) -> Bool {
        range.contains(units) && (units - range.lowerBound).isMultiple(of: step)
    }

    private func move(to stop: Int) {
        adjust(to: range.lowerBound + stop.clamped(from: 0, to: lastStop) * step)
    }

    private func trackWidth(in columns: Int) -> Int {
        max(columns - 1 - max(text(for: range.lowerBound).count, text(for: range.upperBound).count), 1)
    }

    /// A value as it is shown, with its decimal point.
    public func text(for units: Int) -> String {
        guard decimals > 0 else { return "\(units)" }
        let digits =
            String(repeating: "0", count: max(decimals + 1 - "\(units.magnitude)".count, 0))
            + "\(units.magnitude)"
        return "\(units < 0 ? "-" : "")\(digits.dropLast(decimals)).\(digits.suffix(decimals))"
    }
}
