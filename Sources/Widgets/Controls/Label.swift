/// Text to read in a form, with no focus and no result.
public typealias Note = Label

/// Text, wrapped to the form's width.
public final class Label: View {
    /// What the label says.
    public var text: String {
        didSet {
            wrapped = nil
            setNeedsDisplay()
        }
    }

    /// How it looks.
    public var role: Role {
        didSet { setNeedsDisplay() }
    }

    private var wrapped: (width: Int, lines: [String])?

    /// Creates a label.
    public init(_ text: String = "", role: Role = .plain) {
        self.text = text
        self.role = role
        super.init()
    }

    /// Creates a label that shows a publisher's latest text.
    public convenience init(_ texts: some Publisher<String, Never>, role: Role = .plain) {
        self.init("", role: role)
        following(texts) { $0.text = $1 }
    }

    public override var spokenText: String? { text.isEmpty ? nil : text }

    public override func height(forWidth width: Int) -> Int { lines(forWidth: width).count }

    public override func draw(on canvas: inout Canvas) {
        let lines = lines(forWidth: canvas.size.columns)
        for row in canvas.visibleRows.clamped(to: lines.indices) {
            canvas.write(lines[row], row: row, role)
        }
    }

    /// Prose is easier to read wrapped than across a wide screen.
    override var preferredWidth: Int { min(text.utf8.count, 72) }

    private func lines(forWidth width: Int) -> [String] {
        if wrapped?.width != width { wrapped = (width, text.wrapped(to: width)) }
        return wrapped?.lines ?? []
    }
}
