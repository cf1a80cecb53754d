/// A bar that shows a fraction, with a few words beside it. It sits directly under the view before it.
public final class ProgressBar: View {
    /// How much of the bar is filled, from 0 to 1.
    @Property public var value: Double

    /// The words beside the bar.
    public var caption = "" {
        didSet { setNeedsDisplay() }
    }

    /// How the filled part and the words look.
    public var role = Role.focus {
        didSet { setNeedsDisplay() }
    }

    /// What plain mode says before the caption, where no bar shows what is measured.
    package var spokenPrefix = ""

    /// Creates a bar.
    public init(value: Double = 0) {
        _value = Property(value)
        super.init()
        _value.write = { [weak self] fraction in
            guard let self, fraction.bitPattern != self.value.bitPattern else { return }
            _value.store(fraction)
            setNeedsDisplay()
        }
    }

    public override var spokenText: String? { caption.isEmpty ? nil : spokenPrefix + caption }

    public override func draw(on canvas: inout Canvas) {
        // Until there is something to measure, a field's own rule is left to show.
        guard value > 0 || !caption.isEmpty || !canvas.isMarked(column: 0) else { return }
        let room = min(
            canvas.size.columns - (caption.isEmpty ? 0 : caption.displayWidth + 2),
            controlWidth > 0 ? controlWidth : .max)
        canvas.drawTrack(filled: value, column: 0, width: room, role)
        if !caption.isEmpty { canvas.write("  " + caption, column: max(room, 0), role) }
    }

    override var isIndented: Bool { true }
    override var joinsPreviousView: Bool { true }
}

extension Canvas {
    /// Draws a line that is thick up to a fraction of its width, and returns how many columns that is.
    @discardableResult
    package mutating func drawTrack(
        filled fraction: Double, row: Int = 0, column: Int, width: Int, _ role: Role
    )
        -> Int
    {
        let filled = Int((fraction.clamped(from: 0, to: 1) * Double(max(width, 0))).rounded())
        fill("━", row: row, column: column, count: filled, role)
        fill("─", row: row, column: column + filled, count: width - filled, .quiet)
        return filled
    }
}
