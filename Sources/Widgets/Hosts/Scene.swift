/// What the terminal host shows: a form, or a tape being played.
@MainActor package protocol Scene: AnyObject {
    var clock: FormClock { get }
    var theme: Theme { get }
    var outcome: Form.Outcome? { get }
    var needsDisplay: Bool { get set }
    /// Called when `needsDisplay` becomes true.
    var onNeedsDisplay: (() -> Void)? { get set }

    func handle(_ input: Input)
    func render() -> Screen
    func end(_ outcome: Form.Outcome)
}

extension Form: Scene {
    package var needsDisplay: Bool {
        get { context.needsDisplay }
        set { context.needsDisplay = newValue }
    }

    package var onNeedsDisplay: (() -> Void)? {
        get { context.onNeedsDisplay }
        set { context.onNeedsDisplay = newValue }
    }

    package func render() -> Screen { renderer.render(content, masksSecrets: false) }

    package func end(_ outcome: Outcome) {
        tree.end(outcome)
    }
}
