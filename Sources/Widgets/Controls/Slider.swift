/// A number in a range, moved with Left, Right, Home, End, Page Up, Page Down or a click.
///
///     let opacity = Slider("Opacity", value: 50, in: 0...100, step: 5, decimals: 2)  // 0.50
public final class Slider: ValueField<Int>, Adjustable {
    private let scale: ScaleFormat

    /// Creates a slider, which starts at its least value unless it is given one.
    public init(
        _ label: String, value: Int? = nil, in range: ClosedRange<Int>, step: Int = 1, decimals: Int = 0,
        rules: [Rule<Int>] = []
    ) {
        scale = ScaleFormat(range: range, step: step, decimals: decimals)
        super.init(label, value: value ?? range.lowerBound, format: scale, rules: rules)
    }

    /// The least and the greatest value.
    public var range: ClosedRange<Int> { scale.range }
    /// The distance between values, which are counted from the least.
    public var step: Int { scale.step }
    /// How many of the value's last digits are shown after a decimal point.
    public var decimals: Int { scale.decimals }

    public override var keyHints: [String] { ["←→ adjust"] }

    public override func handle(_ input: Input) -> Bool {
        let leap = max(lastStop / 10, 1)
        switch input {
        case .key(.left): move(to: stop - 1)
        case .key(.right): move(to: stop + 1)
        case .key(.pageDown): move(to: stop - leap)
        case .key(.pageUp): move(to: stop + leap)
        case .key(.home): move(to: 0)
        case .key(.end): move(to: lastStop)
        case .click(let point) where (0..<trackWidth(in: controlWidth)).contains(point.column):
            let last = max(trackWidth(in: controlWidth) - 1, 1)
            move(to: Int((Double(point.column) / Double(last) * Double(lastStop)).rounded()))
        default: return false
        }
        return true
    }

    public override func draw(on canvas: inout Canvas) {
        let width = trackWidth(in: canvas.size.columns)
        let role: Role = isFocused ? .focus : .accent
        let knob = canvas.drawTrack(
            filled: Double(stop) / Double(max(lastStop, 1)), column: 0, width: width - 1, role)
        canvas.fill("─", column: knob, count: width - knob, .quiet)
        canvas.write("●", column: knob, role)
        canvas.write(answerText, column: width + 1)
        if isFocused { canvas.placeCursor(column: knob) }
    }

    private var stop: Int {
        (value.clamped(from: range.lowerBound, to: range.upperBound) - range.lowerBound) / step
    }
    private var lastStop: Int { (range.upperBound - range.lowerBound) / step }

    private func move(to stop: Int) {
        adjust(to: range.lowerBound + stop.clamped(from: 0, to: lastStop) * step)
    }

    private func trackWidth(in columns: Int) -> Int {
        let widestNumber = max(
            scale.text(for: range.lowerBound).count, scale.text(for: range.upperBound).count)
        return max(columns - 1 - widestNumber, 1)
    }
}
