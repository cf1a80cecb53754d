/// Text, wrapped to the form's width.
public final class Label: View {
    /// What the label says.
    public var text: String {
        didSet { setNeedsDisplay() }
    }

    /// How it looks.
    public var role: Role {
        didSet { setNeedsDisplay() }
    }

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

    public override func height(forWidth width: Int) -> Int { text.wrapped(to: width).count }

    public override func draw(on canvas: inout Canvas) {
        for (row, line) in text.wrapped(to: canvas.size.columns).enumerated() {
            canvas.write(line, row: row, role)
        }
    }
}
